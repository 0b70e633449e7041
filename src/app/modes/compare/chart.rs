//! Cost against board size, on a log scale. Places are percentages, so that text keeps its size at any width.

use yew::prelude::*;

use crate::{
    modes::compare::measurements::CHARTED,
    puzzle::methods::{BUDGET, Cost, Method, Status},
    words::Lang,
};

/// The sizes at which backtracking's queens are spelt out, to show how erratic it is.
const NOTED: [u8; 2] = [20, 30];
const DECADES: [&str; 9] = ["10", "10²", "10³", "10⁴", "10⁵", "10⁶", "10⁷", "10⁸", "10⁹"];

type Point = (u8, (Cost, Status));

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) series: Vec<(Method, Vec<Point>)>,
    pub(super) lang: Lang,
}

#[component]
pub(super) fn Chart(&Props { ref series, lang }: &Props) -> Html {
    html! {
        <>
            <svg class="chart" role="img" aria-label={tr!(lang, "A chart of the table below")}>
                for (power, name) in (1..).zip(DECADES) {
                    <line x2="100%" y1={percent(down(10_u64.pow(power)))} y2={percent(down(10_u64.pow(power)))} />
                    <text class="decade" dx="-8" dy="4" y={percent(down(10_u64.pow(power)))}>{ name }</text>
                }
                for n in CHARTED.step_by(4) {
                    <text x={percent(across(n))} y="100%" dy="20">{ if n == 4 { "n = 4".to_owned() } else { n.to_string() } }</text>
                }
                for (method, points) in series { { curve(*method, points, lang) } }
            </svg>
            <p class="legend">
                for (method, _) in series {
                    <span class={series_class(*method)}><svg viewBox="0 0 32 12" aria-hidden="true"><path class="curve" d="M0 6h32" /></svg>{ method.title(lang) }</span>
                }
                <span><svg viewBox="-6 -6 12 12" aria-hidden="true">{ cross() }</svg>{ tr!(lang, "Stopped at 2 billion checks") }</span>
            </p>
            { table(series, lang) }
        </>
    }
}

fn curve(method: Method, points: &[Point], lang: Lang) -> Html {
    let place = |&(n, (cost, _)): &Point| (across(n), down(cost.checks));
    let is_stopped = |(_, (_, status)): &Point| *status != Status::Solved;
    // A line leads up to a stopped run, but does not join two.
    let joined = points.windows(2).filter(|pair| !pair.iter().all(is_stopped));
    let path: String = joined
        .map(|pair| [place(&pair[0]), place(&pair[1])])
        .map(|[(x, y), (u, v)]| format!("M{x} {y}L{u} {v}"))
        .collect();
    html! {
        <g class={series_class(method)}>
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none"><path class="curve" d={path} /></svg>
            for point in points {
                <svg x={percent(place(point).0)} y={percent(place(point).1)}>
                    if is_stopped(point) { { cross() } } else { <circle r="2.5" /> }
                    if method == Method::Backtracking && NOTED.contains(&point.0) {
                        <circle r="5" />
                        <text class="noted" x="-9" y={if point.0 == NOTED[0] { "-5" } else { "26" }}>{ tr!(lang, "{placed} queens placed", placed = point.1.0.placed) }</text>
                    }
                </svg>
            }
        </g>
    }
}

/// The style sheet has a colour and dashes for each place in the table of methods.
fn series_class(method: Method) -> String {
    format!("series-{}", method as u8)
}

fn cross() -> Html {
    html! { <path class="stopped" d="m-3-3 6 6m0-6-6 6" /> }
}

fn table(series: &[(Method, Vec<Point>)], lang: Lang) -> Html {
    let cell = |points: &[Point], n| match points.iter().find(|point| point.0 == n) {
        None => tr!(lang, "not measured").to_owned(),
        Some((_, (cost, Status::Solved))) if cost.placed > 0 => {
            format!("{} ({})", lang.grouped(cost.checks), lang.grouped(cost.placed))
        }
        Some((_, (cost, Status::Solved))) => lang.grouped(cost.checks),
        Some(_) => tr!(lang, "stopped").to_owned(),
    };
    html! {
        <details>
            <summary>{ tr!(lang, "As a table") }</summary>
            <div class="table" role="group" aria-label={tr!(lang, "Table")} tabindex="0">
                <table>
                    <caption>{ tr!(lang, "Checks, and in brackets the queens placed") }</caption>
                    <tr><th>{ "n" }</th>for (method, _) in series { <th>{ method.title(lang) }</th> }</tr>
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

/// In thousandths of its height, from the budget at the top to 10 at the bottom.
fn down(checks: u64) -> u32 {
    let decades = |from: u64| (BUDGET as f64 / from.max(1) as f64).log10();
    (1000.0 * decades(checks) / decades(10)) as u32
}

fn percent(thousandths: u32) -> String {
    format!("{}.{}%", thousandths / 10, thousandths % 10)
}
