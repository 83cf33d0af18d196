//! The results as an SVG bar chart.

use benches::contest::{Outcome, Role};

const WIDTH: f64 = 760.0;
const BARS_LEFT: f64 = 190.0;
const LONGEST_BAR: f64 = 370.0;
const GROUP_HEIGHT: usize = 42;

pub fn draw(outcomes: &[Outcome]) -> String {
    let bars = |outcome| [Role::Ours, Role::Peer].map(|role| Outcome::best(outcome, role));
    let slowest: f64 = outcomes
        .iter()
        .flat_map(bars)
        .map(|score| score.nanos)
        .fold(0.0, f64::max);
    let mut lines: Vec<String> = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{}" font-family="sans-serif" font-size="12">"#,
            48 + outcomes.len() * GROUP_HEIGHT
        ),
        r#"<rect width="100%" height="100%" fill="white"/>"#.to_owned(),
        r#"<text x="12" y="24" font-size="14" font-weight="bold">Nanoseconds for one ID, against the fastest peer. Shorter is better.</text>"#.to_owned(),
    ];
    for (group, outcome) in outcomes.iter().enumerate() {
        let top = 44 + group * GROUP_HEIGHT;
        lines.push(format!(
            r#"<text x="12" y="{}">{}</text>"#,
            top + 20,
            plain(outcome.work)
        ));
        for (score, (y, colour)) in bars(outcome)
            .iter()
            .zip([(top, "#1f6feb"), (top + 16, "#afb8c1")])
        {
            let length = score.nanos / slowest * LONGEST_BAR;
            lines.push(format!(
                r#"<rect x="{BARS_LEFT}" y="{y}" width="{length:.0}" height="14" fill="{colour}"/><text x="{:.0}" y="{}">{:.1} {}</text>"#,
                BARS_LEFT + length + 6.0,
                y + 11,
                score.nanos,
                plain(score.name)
            ));
        }
    }
    lines.join("\n") + "\n</svg>\n"
}

fn plain(markdown: &str) -> String {
    markdown.replace('`', "").replace('<', "&lt;")
}
