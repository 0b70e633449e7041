use yew::prelude::*;

use crate::{
    app::widgets::dom,
    figure::listing::{CodeLine, Listing, Token, tokens},
    words::Lang,
};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) listing: Listing,
    /// The mark of the lines to light.
    pub(super) mark: &'static str,
    /// The marks of the call or return that goes with them.
    pub(super) flow: &'static [&'static str],
    /// While steps pass too quickly to follow, it does not scroll.
    pub(super) is_fast: bool,
    pub(super) lang: Lang,
}

/// The whole listing, scrolled to the part that runs. If that does not fit, it follows the lit lines.
#[derive(Default)]
pub(super) struct Program {
    node: NodeRef,
    /// Each line in colour, made once for each listing.
    coloured: Vec<Html>,
    lines: Vec<CodeLine>,
    needs_fitting: bool,
    _size: Option<dom::SizeWatcher>,
}

impl Program {
    fn of(listing: Listing, node: NodeRef, lang: Lang) -> Self {
        let colour = |(token, text): (Token, &str)| match token {
            Token::Plain => html! { { text } },
            Token::Keyword => html! { <span class="keyword">{ text }</span> },
            Token::Literal => html! { <span class="literal">{ text }</span> },
            Token::Comment => html! { <span class="comment">{ text }</span> },
        };
        let lines = listing.lines(lang);
        let coloured = lines
            .iter()
            .map(|line| tokens(&line.code, listing.language, lang).into_iter().map(colour).collect())
            .collect();
        Self { node, coloured, lines, needs_fitting: true, _size: None }
    }
}

impl Component for Program {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        Self::of(context.props().listing, NodeRef::default(), context.props().lang)
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        if context.props().listing != old.listing || context.props().lang != old.lang {
            *self = Self::of(context.props().listing, self.node.clone(), context.props().lang);
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let &Props { mark, flow, .. } = context.props();
        let is_clause = matches!(mark, "straight" | "sum" | "difference");
        html! {
            <div class="program">
                <pre ref={&self.node} tabindex="0" role="group" aria-label={tr!(context.props().lang, "Program")}>
                    for (line, coloured) in self.lines.iter().zip(&self.coloured) {
                        <code
                            class={classes!(line.has("start").then_some("first"), line.has("end").then_some("last"), (is_clause && line.has(mark)).then_some("hit"), flow.iter().any(|mark| line.has(mark)).then_some("flow"))}
                            aria-current={line.has(mark).then_some("step")}
                        >
                            { coloured.clone() }{ "\n" }
                        </code>
                    }
                </pre>
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.needs_fitting) {
            let running = context.props().listing.running_lines(context.props().lang);
            let longest = running.iter().map(|line| line.code.len()).max().unwrap_or(0);
            dom::set_style(&self.node, "--lines", &running.len().to_string());
            dom::set_style(&self.node, "--characters", &longest.to_string());
            dom::scroll_to_top(&self.node, ".first");
            self._size = dom::SizeWatcher::new(&self.node, context.link().callback(|()| ()));
        }
        if !context.props().is_fast {
            dom::reveal_lines(&self.node, "[aria-current]");
        }
    }
}
