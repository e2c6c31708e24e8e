//! Faults of single rows that show while they are read. They are findings, and do not stop the reading.

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fault {
    NoSuchOption,
    IndexBase,
    ColumnsDisagree,
    NotInGoldFile,
    NotANumber,
    WrongOffset,
    NotInContext,
    TagCount,
    TagOrder,
    UnknownEvidence,
    NoEvidence,
    AskedEarly,
    RepeatedSession,
    WrongWeekday,
    SessionDates,
}

impl Fault {
    /// Whether it is the row's gold that is wrong, and not its history.
    pub(crate) fn is_of_gold(self) -> bool {
        self <= Self::TagOrder
    }
}

pub(crate) struct Flaw {
    pub(crate) row: usize,
    pub(crate) fault: Fault,
    pub(crate) remark: String,
}
