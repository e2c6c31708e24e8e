//! An error, with the line at fault.

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};

use crate::support::{error::Error, text::printable};

pub(crate) fn human(error: &Error) -> String {
    let (message, file) = (printable(error.message()), error.file().map(printable));
    let mut group = annotate_snippets::Group::with_title(Level::ERROR.primary_title(message));
    match (file, error.line(), error.excerpt()) {
        (Some(file), Some(line), Some((text, marked))) if printable(text) == text => {
            group = group.element(
                Snippet::source(text)
                    .line_start(line)
                    .path(file)
                    .annotation(AnnotationKind::Primary.span(marked)),
            );
        }
        (Some(file), Some(line), _) => group = group.element(Origin::path(file).line(line)),
        (Some(file), None, _) => group = group.element(Origin::path(file)),
        (None, ..) => {}
    }
    let group = group.elements(error.help().map(|help| Level::HELP.message(printable(help))));
    Renderer::styled().render(&[group]) + "\n"
}
