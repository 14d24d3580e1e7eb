//! The results as a table, as JSON and as a chart.

use crate::agreement::Agreement;
use crate::judge::{Outcome, Times};

/// Pixels from one bar of the chart to the next.
const ROW_HEIGHT: usize = 26;

pub fn print_heading() {
    println!(
        "Milliseconds a frame: the median of the rounds, their quartiles, and the process's peak memory.\n"
    );
    println!("| case | lutin | peer | which | ratio | goal |\n|---|---|---|---|---|---|");
}

pub fn print_row(outcome: &Outcome) {
    let show = |times: &Times| {
        let memory = times.peak_megabytes.map(|peak| format!(", {peak} MB")).unwrap_or_default();
        format!(
            "{:.2} ({:.2}–{:.2}){memory}",
            times.quantile(0.5),
            times.quantile(0.25),
            times.quantile(0.75)
        )
    };
    let Outcome { case, count, ours, peer } = outcome;
    let of = if case.counts.len() > 1 { format!(" with {count}") } else { String::new() };
    let ratio = outcome.ratio();
    let missed = if ratio < case.goal { ", missed" } else { "" };
    println!(
        "| `{}`{of} | {} | {} | {} | **{ratio:.2}** | {:.2}{missed} |",
        case.name,
        show(ours),
        show(peer),
        peer.name,
        case.goal
    );
}

/// The cases in which both sides do the same work.
fn contests(outcomes: &[Outcome]) -> impl Iterator<Item = &Outcome> {
    outcomes.iter().filter(|outcome| outcome.case.agreement != Agreement::None)
}

pub fn json(outcomes: &[Outcome]) -> String {
    let rows = contests(outcomes)
        .map(|outcome| serde_json::json!({ "case": outcome.case.name, "ratio": outcome.ratio() }));
    format!("{:#}\n", rows.collect::<serde_json::Value>())
}

/// Bars from "level", on a scale of doublings.
pub fn chart(outcomes: &[Outcome]) -> String {
    // The bar of a ratio of an eighth ends just short of the names.
    let x = |ratio: f64| 340.0 + 64.0 * ratio.log2();
    let height = 50 + ROW_HEIGHT * contests(outcomes).count();
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='680' height='{height}' font-family='sans-serif' font-size='13'>\n\
         <rect width='680' height='{height}' fill='white'/><text x='10' y='20'>times as fast</text>\n"
    );
    for ratio in [0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0] {
        svg += &format!(
            "<path d='M{0} 28V{height}' stroke='#ddd'/><text x='{0}' y='20' text-anchor='middle'>{ratio}</text>\n",
            x(ratio)
        );
    }
    for (row, outcome) in contests(outcomes).enumerate() {
        let name = outcome.case.name;
        let ratio = outcome.ratio();
        let y = 48 + ROW_HEIGHT * row;
        let end = x(ratio);
        let color = if ratio < 1.0 { "#d1453f" } else { "#35853f" };
        svg += &format!(
            "<text x='10' y='{}'>{name}</text><path d='M{} {y}H{end:.1}' stroke='{color}' stroke-width='16'/>",
            y + 4,
            x(1.0)
        );
        svg += &format!("<text x='{:.1}' y='{}'>{ratio:.2}</text>\n", end.max(x(1.0)) + 6.0, y + 4);
    }
    svg + "</svg>\n"
}
