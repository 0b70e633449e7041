//! Cost against board size, on a log scale. Places are percentages, so that text keeps its size at any width.

use yew::prelude::*;

use crate::{
    modes::compare::measurements::CHARTED,
    puzzle::methods::{BUDGET, Cost, Measure, Runner, Status},
    words::Lang,
};

const DECADES: [&str; 11] = ["1", "10", "10²", "10³", "10⁴", "10⁵", "10⁶", "10⁷", "10⁸", "10⁹", "10¹⁰"];

type Point = (u8, (Cost, Status));

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) series: Vec<(Runner, Vec<Point>)>,
    pub(super) measure: Measure,
    pub(super) lang: Lang,
}

#[component]
pub(super) fn Chart(&Props { ref series, measure, lang }: &Props) -> Html {
    html! {
        <>
            <svg class="chart" role="img" aria-label={tr!(lang, "A chart of the table below")}>
                for (power, name) in (0..).zip(DECADES) {
                    <line x2="100%" y1={percent(down(10_u64.pow(power)))} y2={percent(down(10_u64.pow(power)))} />
                    <text class="decade" dx="-8" dy="4" y={percent(down(10_u64.pow(power)))}>{ name }</text>
                }
                for n in CHARTED.step_by(4) {
                    <text x={percent(across(n))} y="100%" dy="20">{ if n == 4 { "n = 4".to_owned() } else { n.to_string() } }</text>
                }
                for (index, (_, points)) in series.iter().enumerate() { { curve(index, points, measure) } }
            </svg>
            <p class="legend">
                for (index, (runner, _)) in series.iter().enumerate() {
                    <span class={series_class(index)}><svg viewBox="0 0 32 12" aria-hidden="true"><path class="curve" d="M0 6h32" /></svg>{ runner.title(lang) }</span>
                }
                <span><svg viewBox="-6 -6 12 12" aria-hidden="true">{ cross() }</svg>{ tr!(lang, "None found: stuck, gave up, or stopped at 2 billion checks") }</span>
            </p>
            { table(series, measure, lang) }
        </>
    }
}

fn curve(index: usize, points: &[Point], measure: Measure) -> Html {
    let place = |&(n, (cost, _)): &Point| (across(n), down(measure.of(cost)));
    let is_stopped = |(_, (_, status)): &Point| *status != Status::Solved;
    // A line leads up to a stopped run, but does not join two.
    let joined = points.windows(2).filter(|pair| !pair.iter().all(is_stopped));
    let path: String = joined
        .map(|pair| [place(&pair[0]), place(&pair[1])])
        .map(|[(x, y), (u, v)]| format!("M{x} {y}L{u} {v}"))
        .collect();
    html! {
        <g class={series_class(index)}>
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none"><path class="curve" d={path} /></svg>
            for point in points {
                <svg x={percent(place(point).0)} y={percent(place(point).1)}>
                    if is_stopped(point) { { cross() } } else { <circle r="2.5" /> }
                </svg>
            }
        </g>
    }
}

/// The style sheet has a colour and dashes for each runner.
fn series_class(index: usize) -> String {
    format!("series-{index}")
}

fn cross() -> Html {
    html! { <path class="stopped" d="m-3-3 6 6m0-6-6 6" /> }
}

fn table(series: &[(Runner, Vec<Point>)], measure: Measure, lang: Lang) -> Html {
    let cell = |points: &[Point], n| match points.iter().find(|point| point.0 == n) {
        None => tr!(lang, "not measured").to_owned(),
        Some(&(_, (cost, Status::Solved))) => lang.grouped(measure.of(cost)),
        Some((_, (_, Status::Stuck))) => tr!(lang, "stuck").to_owned(),
        Some((_, (_, Status::GaveUp))) => tr!(lang, "gave up").to_owned(),
        Some(_) => tr!(lang, "stopped").to_owned(),
    };
    html! {
        <details>
            <summary>{ tr!(lang, "As a table") }</summary>
            <div class="table" role="group" aria-label={tr!(lang, "Table")} tabindex="0">
                <table>
                    <caption>{ measure.title(lang) }</caption>
                    <tr><th>{ "n" }</th>for (runner, _) in series { <th>{ runner.title(lang) }</th> }</tr>
                    for n in CHARTED {
                        <tr><th scope="row">{ n.to_string() }</th>for (_, points) in series { <td>{ cell(points, n) }</td> }</tr>
                    }
                </table>
            </div>
        </details>
    }
}

/// In thousandths of the chart's width.
fn across(n: u8) -> u32 {
    u32::from(n - CHARTED.start()) * 1000 / (CHARTED.len() as u32 - 1)
}

/// In thousandths of its height. The top has room for brute force, which places up to 16 queens for each check.
fn down(count: u64) -> u32 {
    let top = 16.0 * BUDGET as f64;
    (1000.0 * (top / count.max(1) as f64).log10() / top.log10()) as u32
}

fn percent(thousandths: u32) -> String {
    format!("{}.{}%", thousandths / 10, thousandths % 10)
}
