//! Rewrites the operators of a tag as filters, since Tera's own compute in floats and order any two texts.

use std::ops::Range;

/// Operators from the loosest to the tightest, as Tera has them, each with its filter.
const LEVELS: [&[(&str, &str)]; 5] = [
    &[("in", ""), ("not in", "")],
    &[("==", ""), ("!=", ""), ("<", "_less"), ("<=", "_at_most"), (">", "_more"), (">=", "_at_least")],
    &[("+", "_plus"), ("-", "_minus")],
    &[("*", "_times"), ("/", "_over"), ("//", "_quotient"), ("%", "_remainder"), ("~", "")],
    &[("**", "_power")],
];
/// What stands between expressions.
const SEPARATORS: [&str; 14] =
    [",", ":", "=", "...", "if", "elif", "else", "for", "for in", "and", "or", "not", "is", "endfor"];
/// The filters that may also be called as functions.
pub(super) const FUNCTIONS: [&str; 4] = ["range", "sum", "min", "max"];
/// Tera refuses an expression that is nested deeper, or has more parts.
const MOST_DEPTH: usize = 40;
const MOST_PARTS: usize = 2000;

/// A token, or a bracket with all that is in it, already rewritten.
struct Part {
    text: String,
    /// Whether white space stands before it.
    is_spaced: bool,
}

struct Rewriter<'a> {
    body: &'a str,
    spans: std::slice::Iter<'a, Range<usize>>,
    /// Whether every operator is rewritten, and not only those that order.
    is_exact: bool,
}

/// `spans` are the tokens of the tag's `body`.
pub(super) fn rewritten(body: &str, spans: &[Range<usize>], is_exact: bool) -> String {
    let Some((first, last)) = spans.first().zip(spans.last()) else { return body.to_owned() };
    let mut rewriter = Rewriter { body, spans: spans.iter(), is_exact };
    let (inside, unmatched) = rewriter.group(0);
    // A stray bracket is left to Tera, which has the message for it.
    if !unmatched.is_empty() {
        return body.to_owned();
    }
    format!("{}{inside}{}", &body[..first.start], &body[last.end..])
}

fn joined(parts: &[Part]) -> String {
    parts.iter().flat_map(|part| [if part.is_spaced { " " } else { "" }, &part.text]).collect()
}

fn operator(part: &Part) -> Option<(usize, &'static str)> {
    let in_level = |(level, own): (usize, &&[(&str, &'static str)])| {
        Some((level, own.iter().find(|(sign, _)| *sign == part.text)?.1))
    };
    LEVELS.iter().enumerate().find_map(in_level)
}

impl Rewriter<'_> {
    /// Everything up to the bracket that closes this group, and that bracket.
    fn group(&mut self, depth: usize) -> (String, String) {
        let (mut parts, mut closing, mut is_in_loop) = (Vec::<Part>::new(), String::new(), false);
        while let Some(span) = self.spans.next() {
            let (mut text, is_spaced) =
                (self.body[span.clone()].to_owned(), self.body[..span.start].ends_with(char::is_whitespace));
            match (parts.last().map_or("", |last| last.text.as_str()), text.as_str()) {
                (_, ")" | "]" | "}") => {
                    closing = text;
                    break;
                }
                (_, "(" | "[" | "{") if depth < MOST_DEPTH => {
                    let (inside, closing) = self.group(depth + 1);
                    text = format!("{text}{inside}{closing}");
                    if self.is_exact && closing == "}" {
                        text = format!("({text} | _written)");
                    }
                }
                (_, "for") => is_in_loop = true,
                (_, "in") if std::mem::take(&mut is_in_loop) => text = "for in".to_owned(),
                ("*", "*") | ("/", "/") | ("not", "in") => {
                    let last = parts.pop().map(|last| last.text).unwrap_or_default();
                    text = if text == "in" { "not in".to_owned() } else { last + &text };
                }
                _ => {}
            }
            parts.push(Part { is_spaced: is_spaced || text == "not in", text });
        }
        let mut written = String::new();
        for run in parts.split_inclusive(|part| SEPARATORS.contains(&part.text.as_str())) {
            let separator =
                run.last().map(|last| last.text.as_str()).filter(|last| SEPARATORS.contains(last));
            let expression = &run[..run.len() - usize::from(separator.is_some())];
            written +=
                &if expression.len() > MOST_PARTS { joined(expression) } else { self.expression(expression) };
            written.extend(separator.map(|text| format!(" {} ", text.trim_start_matches("for "))));
        }
        (written, closing)
    }

    fn expression(&self, parts: &[Part]) -> String {
        let is_binary = |at: &usize| *at > 0 && at + 1 < parts.len() && operator(&parts[at - 1]).is_none();
        let operators = (0..parts.len()).filter(is_binary).filter_map(|at| Some((operator(&parts[at])?, at)));
        // The last of the loosest operators applies last, but powers go from the right.
        let last = operators.min_by_key(|&((level, _), at)| {
            (level, if level == LEVELS.len() - 1 { at } else { parts.len() - at })
        });
        let Some(((level, filter), at)) = last else { return self.operand(parts) };
        // As in mathematics, a power is taken before its sign.
        if self.is_exact && filter == "_power" && parts[0].text == "-" {
            return format!("({} | _times(other=-1))", self.expression(&parts[1..]));
        }
        let (left, sign, right) =
            (self.expression(&parts[..at]), &parts[at].text, self.expression(&parts[at + 1..]));
        let is_text = |side: &[Part]| side.len() == 1 && side[0].text.starts_with(['"', '\'']);
        match filter {
            _ if !self.is_exact && (level != 1 || filter.is_empty()) => format!("{left} {sign} {right}"),
            "" if sign == "~" => format!("((({left}) | _text) ~ (({right}) | _text))"),
            "" if is_text(&parts[..at]) || is_text(&parts[at + 1..]) => format!("{left} {sign} {right}"),
            "" => format!("(({left}) | _number) {sign} (({right}) | _number)"),
            filter if level == 1 => format!("({left}) | {filter}(other={right})"),
            // An operand binds at least as tightly as a filter, and so needs no brackets.
            filter => format!("{left} | {filter}(other={right})"),
        }
    }

    fn operand(&self, parts: &[Part]) -> String {
        let filtered = parts.iter().position(|part| part.text == "|").unwrap_or(parts.len());
        match parts {
            _ if !self.is_exact => joined(parts).replace("| sort", "| _sorting | sort"),
            [sign, first, ..]
                if sign.text == "-"
                    && filtered > 1
                    && !first.text.starts_with(|letter: char| letter.is_ascii_digit()) =>
            {
                format!(
                    "({} | _times(other=-1)){}",
                    self.operand(&parts[1..filtered]),
                    joined(&parts[filtered..])
                )
            }
            [name, arguments, rest @ ..]
                if FUNCTIONS.contains(&name.text.as_str()) && arguments.text.starts_with('(') =>
            {
                let inside = arguments.text[1..].strip_suffix(')').unwrap_or_default();
                format!("([{inside}] | _arguments | {}){}", name.text, joined(rest))
            }
            _ => joined(parts),
        }
    }
}
