use yew::prelude::*;

use crate::figure::drawing::{
    Labels,
    map::{Area, Bars, Map},
};

#[derive(Properties)]
pub(super) struct Props {
    pub(super) map: Map,
    pub(super) area: Area,
    pub(super) labels: Labels,
    pub(super) is_slim: bool,
}

/// The playhead is no part of it, so a step does not draw it again.
impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        std::rc::Rc::ptr_eq(&self.map.samples, &other.map.samples)
            && (&self.map.window, self.area, self.labels, self.is_slim)
                == (&other.map.window, other.area, other.labels, other.is_slim)
    }
}

/// Every bar in view, once pale and once in colour. The map cuts the second off at the playhead.
/// A slim map has only a track, with the solutions on it.
#[component]
pub(super) fn AllBars(props: &Props) -> Html {
    let Props { ref map, area, labels, is_slim } = *props;
    let middle = area.height / 2;
    let drawing = if is_slim {
        html! {
            <>
                <path class="track" d={format!("M0 {middle}h{}", area.width)} />
                <path class="solution-dots" d={map.solution_dots(middle, area)} />
            </>
        }
    } else if map.is_plot() {
        html! {
            <>
                <path class="baseline" d={map.baseline(area)} />
                <path class="plotted" d={map.plot(area)} />
                <path class="solution-dots" d={map.solution_dots(map.dots_y(area), area)} />
            </>
        }
    } else {
        let shapes = map.shapes(area, labels);
        html! {
            <>
                { bars("bars-without-solution", "names-on-bar", shapes.without_solution) }
                <path class="solution-lines" d={map.solution_lines(area)} />
                { bars("bars-with-solution", "names-on-gold", shapes.with_solution) }
                <path class="solution-dots" d={map.solution_dots(map.dots_y(area), area)} />
            </>
        }
    };
    html! {
        <>
            <svg class="not-yet-played" aria-hidden="true">{ drawing.clone() }</svg>
            <div class="played"><svg aria-hidden="true">{ drawing }</svg></div>
        </>
    }
}

pub(super) fn bars(class: &'static str, names_class: &'static str, Bars { path, names }: Bars) -> Html {
    html! {
        <g {class}>
            <path d={path} />
            for (x, y, name) in names { <text class={names_class} x={x.to_string()} y={y.to_string()}>{ name }</text> }
        </g>
    }
}
