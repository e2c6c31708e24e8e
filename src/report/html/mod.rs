//! Reports as one self-contained page. Text can enter one only through [`Html`], which escapes it.

/// Several parts as one.
macro_rules! html {
    ($($part:expr),* $(,)?) => { [$(Html::from($part)),*].into_iter().collect::<Html>() };
}

pub(crate) mod check;
pub(crate) mod diff;
pub(crate) mod score;

use crate::{
    report::grid::{Grid, Tone},
    support::text,
};

#[derive(Default, Clone)]
struct Html(String);

impl From<&str> for Html {
    fn from(text: &str) -> Self {
        Self(text::xml(text))
    }
}

impl From<String> for Html {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl<T: Into<Self>> From<Option<T>> for Html {
    fn from(part: Option<T>) -> Self {
        part.map(Into::into).unwrap_or_default()
    }
}

impl FromIterator<Self> for Html {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        Self(parts.into_iter().map(|part| part.0).collect())
    }
}

fn element(name: &'static str, attributes: &[(&'static str, &str)], inside: impl Into<Html>) -> Html {
    let given = attributes.iter().filter(|(_, value)| !value.is_empty());
    let attributes: String = given.map(|(name, value)| format!(" {name}=\"{}\"", text::xml(value))).collect();
    Html(format!("<{name}{attributes}>{}</{name}>", inside.into().0))
}

fn tag(name: &'static str, class: &str, inside: impl Into<Html>) -> Html {
    element(name, &[("class", class)], inside)
}

/// Something that the search can hide, and the filter too if it has a `kind`.
fn entry(name: &'static str, class: &str, kind: &str, inside: impl Into<Html>) -> Html {
    element(name, &[("class", &format!("entry {class}")), ("data-kind", kind)], inside)
}

/// One of the project's sentences, with what stands between backticks as code.
fn prose(sentence: &str) -> Html {
    if sentence.matches('`').count() % 2 == 1 {
        return sentence.into();
    }
    sentence
        .split('`')
        .enumerate()
        .map(|(at, part)| if at % 2 == 1 { tag("code", "", part) } else { part.into() })
        .collect()
}

/// Nothing where there is nothing inside.
fn section(title: &str, lead: &str, inside: Html) -> Html {
    let lead = (!lead.is_empty()).then(|| tag("p", "lead", prose(lead)));
    Html::from((!inside.0.is_empty()).then(|| tag("section", "", html![tag("h2", "", title), lead, inside])))
}

fn list(class: &str, lines: impl IntoIterator<Item = String>) -> Html {
    let items: Html = lines.into_iter().map(|line| tag("li", "", prose(&line))).collect();
    Html::from((!items.0.is_empty()).then(|| tag("ul", class, items)))
}

fn table(class: &str, head: impl IntoIterator<Item = Html>, rows: Html) -> Html {
    let head: Html = head.into_iter().map(|name| tag("th", "", name)).collect();
    let whole = html![
        (!head.0.is_empty()).then(|| tag("thead", "", tag("tr", "", head))),
        tag("tbody", "", rows.clone())
    ];
    Html::from((!rows.0.is_empty()).then(|| tag("div", "scroll", tag("table", class, whole))))
}

fn cells(cells: impl IntoIterator<Item = impl Into<Html>>) -> Html {
    cells.into_iter().map(|cell| tag("td", "", cell)).collect()
}

fn class_of(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "",
        Tone::Faint => "faint",
        Tone::Good => "good",
        Tone::Warning => "warning",
        Tone::Error => "error",
    }
}

fn grid(grid: &Grid) -> Html {
    let rows =
        grid.rows.iter().map(|(tone, row)| tag("tr", class_of(*tone), cells(row.iter().map(String::as_str))));
    table("", grid.head.iter().map(|name| name.as_str().into()), rows.collect())
}

/// A scale on which values are drawn with their intervals.
struct Axis {
    range: [f64; 2],
    /// The lines across it, each with its value and its class.
    marks: Vec<(f64, &'static str)>,
}

impl Axis {
    fn place(&self, value: f64) -> f64 {
        ((value - self.range[0]) / (self.range[1] - self.range[0]) * 100.0).clamp(0.0, 100.0)
    }

    fn at(&self, name: &'static str, class: &str, value: f64, inside: impl Into<Html>) -> Html {
        element(name, &[("class", class), ("style", &format!("left:{:.1}%", self.place(value)))], inside)
    }

    /// Each text above its value.
    fn legend(&self, labels: impl IntoIterator<Item = (f64, String)>) -> Html {
        tag(
            "div",
            "plot legend",
            labels.into_iter().map(|(value, text)| self.at("span", "", value, text)).collect::<Html>(),
        )
    }

    fn plot(&self, value: f64, [low, high]: [f64; 2]) -> Html {
        let marks: Html = self.marks.iter().map(|(value, class)| self.at("i", class, *value, "")).collect();
        let span = format!("left:{:.1}%;width:{:.1}%", self.place(low), self.place(high) - self.place(low));
        let about = format!("{value:.3}, from {low:.3} to {high:.3}");
        let drawn = html![marks, element("b", &[("style", &span)], ""), self.at("u", "", value, "")];
        element(
            "div",
            &[("class", "plot"), ("role", "img"), ("aria-label", &about), ("title", &about)],
            drawn,
        )
    }
}

/// Counts of gold against given classes, shaded by their share of the row.
fn matrix(caption: Html, given: &[&str], rows: &[(&str, Vec<f64>)]) -> Html {
    let row = |(gold, counts): &(&str, Vec<f64>)| {
        let shaded = counts.iter().map(|count| {
            let share = format!("--share:{:.2}", count / counts.iter().sum::<f64>().max(1e-9));
            element("td", &[("style", &share)], format!("{count:.0}"))
        });
        tag("tr", "", html![tag("th", "", text::clip(gold, 24)), shaded.collect::<Html>()])
    };
    let head = ["".into()].into_iter().chain(given.iter().map(|name| text::clip(name, 16).into()));
    html![tag("figcaption", "", caption), table("matrix", head, rows.iter().map(row).collect())]
}

/// What a page opens with.
struct Head<'a> {
    command: &'a str,
    title: &'a str,
    tone: Tone,
    verdict: &'a str,
    sentence: &'a str,
    facts: Vec<String>,
}

/// `filter` is the name of what the entries' kinds are, and the kinds.
fn page(head: &Head<'_>, filter: (&str, Vec<&str>), body: Html) -> String {
    let options: Html = filter.1.iter().map(|kind| element("option", &[("value", kind)], *kind)).collect();
    let all = Html(format!("<option value=\"\">Every {}</option>", text::xml(filter.0)));
    let tools = html![
        Html("<input id=\"search\" type=\"search\" placeholder=\"Search\" aria-label=\"Search\">".into()),
        element("select", &[("id", "kind"), ("aria-label", filter.0)], html![all, options]),
        element("button", &[("id", "theme"), ("type", "button")], "Light / dark"),
    ];
    let header = html![
        tag("p", "command", format!("benchseal {}", head.command)),
        tag("h1", "", html![tag("span", "verdict", head.verdict), " ", head.title]),
        tag("p", "sentence", prose(&crate::support::english::capital(head.sentence))),
        list("facts", head.facts.clone()),
    ];
    let nothing = element("p", &[("id", "nothing"), ("hidden", "hidden")], "Nothing matches.");
    let footer = tag(
        "footer",
        "",
        concat!(
            "Made by benchseal ",
            env!("CARGO_PKG_VERSION"),
            ". This file is complete, and uses no network."
        ),
    );
    format!(
        "<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:\">\
         <link rel=\"icon\" href=\"data:,\">{}<style>\n{}</style></head>\n<body>{}\n<script>\n{}</script></body></html>\n",
        tag("title", "", format!("{}: {}", head.verdict, head.title)).0,
        include_str!("page.css"),
        html![
            tag("header", class_of(head.tone), header),
            tag("nav", "", tools),
            tag("main", "", html![body, nothing]),
            footer
        ]
        .0,
        include_str!("page.js"),
    )
}
