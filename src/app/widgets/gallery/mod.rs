//! A scrolling list of boards that draws only those in view.

mod tile;
mod viewport;

use std::{ops::Range, rc::Rc};

use gloo_timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;

pub(crate) use self::tile::miniature;
use self::{tile::Tile, viewport::Viewport};
use super::{controls::handler, dom};
use crate::{
    figure::player::Control,
    puzzle::board::{Placement, Size},
    puzzle::timeline::Goal,
    words::Lang,
};

/// Refilling every tile costs more than drawing the big board, so after a far jump it comes
/// this much later. A drag along the timeline then stays smooth.
const REFILL_MS: u32 = 100;

/// What the list does as it gets longer.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Growth {
    /// It stays put, and scrolls only to show the current board.
    Ignored,
    /// It keeps the newest board in view.
    Followed,
    /// It will go there once boards stop coming too quickly to scroll along with.
    Racing,
}

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub(crate) size: Size,
    pub(crate) count: u64,
    /// With more than `count`, the rest are drawn empty.
    #[prop_or_default]
    pub(crate) slots: u64,
    /// The solutions at hand, each with its index from 0.
    pub(crate) boards: Vec<(u64, Placement)>,
    /// The tiles that the model believes to be in view.
    pub(crate) in_view: Range<u64>,
    /// The number, from 1, of the solution on the big board.
    pub(crate) current: Option<u64>,
    #[prop_or(Growth::Ignored)]
    pub(crate) growth: Growth,
    /// What to call a board, if not "Solution".
    #[prop_or_default]
    pub(crate) noun: Option<&'static str>,
    /// What to call the boards, if not 1, 2, 3 and so on.
    #[prop_or_default]
    pub(crate) numbers: Rc<[u64]>,
    pub(crate) while_empty: &'static str,
    pub(crate) on_control: Callback<Control>,
    pub(crate) lang: Lang,
}

impl Props {
    fn length(&self) -> u64 {
        self.count.max(self.slots)
    }
}

pub(crate) struct Gallery {
    scroller: NodeRef,
    content: NodeRef,
    window: NodeRef,
    viewport: Viewport,
    tiles: Range<u64>,
    /// A tile's key is its index less this.
    key_shift: u64,
    /// Whether to keep the newest solution in view. Scrolling up ends that.
    follows: bool,
    /// The current board when the list last scrolled to it.
    revealed: Option<u64>,
    /// The tile that was at the top when the reader last saw this list, until it is long enough to scroll there.
    first_to_restore: Option<u64>,
    tab_stop: u64,
    takes_focus: bool,
    refill: Option<Timeout>,
    size_watcher: Option<dom::SizeWatcher>,
}

#[derive(PartialEq)]
pub(crate) enum Message {
    Refill,
    Reshaped,
    Scrolled,
    Reveal(u64),
    Restore(u64),
    Focus(u64),
}

impl Component for Gallery {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let props = context.props();
        let first_to_restore = Some(props.in_view.start).filter(|&first| first > 0);
        Self {
            first_to_restore,
            scroller: NodeRef::default(),
            content: NodeRef::default(),
            window: NodeRef::default(),
            viewport: Viewport::UNMEASURED,
            tiles: Viewport::UNMEASURED.tiles(0),
            key_shift: 0,
            follows: first_to_restore.is_none(),
            revealed: first_to_restore.and(props.current),
            tab_stop: 0,
            takes_focus: false,
            refill: None,
            size_watcher: None,
        }
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let props = context.props();
        self.follows |= props.count < old.count;
        let is_far = props.count.abs_diff(old.count) > self.tiles.end - self.tiles.start;
        if is_far && props.growth != Growth::Ignored && self.refill.is_none() {
            let link = context.link().clone();
            self.refill = Some(Timeout::new(REFILL_MS, move || link.send_message(Message::Refill)));
        }
        if self.refill.is_none() {
            self.catch_up(props);
        }
        self.refill.is_none()
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let (count, newest) = (context.props().length(), context.props().count.saturating_sub(1));
        match message {
            Message::Refill => {
                self.refill = None;
                self.catch_up(context.props());
                return true;
            }
            Message::Focus(index) => {
                self.tab_stop = index;
                self.takes_focus = true;
            }
            Message::Reveal(index) => self.tab_stop = index,
            Message::Reshaped | Message::Scrolled | Message::Restore(_) => {}
        }
        let mut viewport = self.measure(count);
        if let Message::Focus(index) | Message::Reveal(index) = message {
            viewport = self.scroll_to(viewport.revealing(index, count));
        }
        if let Message::Restore(index) = message {
            viewport = self.scroll_to(viewport.starting_at(index, count));
        }
        // The list's own scrolling has been measured already, so a change is the reader's.
        if message != Message::Reshaped && viewport.scroll_top != self.viewport.scroll_top {
            self.first_to_restore = None;
            self.follows = viewport.tiles(count).contains(&newest);
        }
        self.lay_out(viewport, count);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let lang = props.lang;
        let (count, columns) = (props.count, self.viewport.columns);
        let tiles = self.tiles.start..self.tiles.end.min(props.length());
        let tab_stop =
            if tiles.contains(&self.tab_stop) && self.tab_stop < count { self.tab_stop } else { tiles.start };
        let onclick = handler(&props.on_control, |event| {
            dom::index_at(event).map(|index| Control::Go(Goal::Solution(index + 1)))
        });
        let scroller = self.scroller.clone();
        let onkeydown = link.batch_callback(move |event: KeyboardEvent| {
            let index = neighbour(&event, columns, count)?;
            event.prevent_default();
            // A tile that is not drawn yet takes the focus once it is.
            dom::focus_in_place(&scroller, &dom::item(index));
            Some(Message::Focus(index))
        });
        html! {
            <div ref={&self.scroller} class="gallery" onscroll={link.callback(|_| Message::Scrolled)}>
                if props.length() == 0 {
                    <p>{ props.while_empty }</p>
                }
                <div ref={&self.content} class="scrolled">
                    <div ref={&self.window} class="tiles" {onclick} {onkeydown}>
                        for index in tiles {
                            <Tile
                                {lang}
                                key={index.wrapping_sub(self.key_shift)}
                                size={props.size}
                                {index}
                                noun={props.noun.unwrap_or(tr!(lang, "Solution"))}
                                number={props.numbers.get(index as usize).copied().unwrap_or(index + 1)}
                                queens={props.boards.iter().find(|(at, _)| *at == index).map(|(_, queens)| *queens)}
                                is_empty={index >= count}
                                is_current={props.current == Some(index + 1)}
                                is_tab_stop={index == tab_stop}
                            />
                        }
                    </div>
                </div>
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, first_render: bool) {
        let (props, link) = (context.props(), context.link().clone());
        let pixels = |length: f64| format!("{}px", length as i32);
        let height = self.viewport.content_height(props.length());
        dom::set_style(&self.content, "height", &pixels(height));
        dom::set_style(&self.window, "top", &pixels(self.viewport.top(props.length())));
        dom::set_style(&self.scroller, "--row-height", &pixels(self.viewport.row_height.ceil()));
        if self.tiles != props.in_view {
            props.on_control.emit(Control::ShowTiles(self.tiles.clone()));
        } else {
            // Measuring forces a layout, so it waits until the boards have come.
            if self.is_following(props) && props.count > 0 {
                self.scroll_to(self.at_newest(props));
            }
            if self.measure(props.length()) != self.viewport {
                link.send_message(Message::Reshaped);
            } else if let Some(first) = self.first_to_restore.take_if(|first| *first < props.count) {
                link.send_message(Message::Restore(first));
            } else if props.growth != Growth::Racing && self.revealed != props.current {
                self.revealed = props.current;
                if let Some(number) = props.current {
                    link.send_message(Message::Reveal(number - 1));
                }
            }
        }
        if std::mem::take(&mut self.takes_focus) {
            dom::focus(&self.scroller, dom::TAB_STOP);
        }
        if first_render {
            self.size_watcher = dom::SizeWatcher::new(&self.scroller, link.callback(|()| Message::Reshaped));
        }
    }
}

impl Gallery {
    fn is_following(&self, props: &Props) -> bool {
        self.follows && props.growth == Growth::Followed && props.current.is_none_or(|number| number == props.count)
    }

    fn at_newest(&self, props: &Props) -> Viewport {
        self.viewport.revealing(props.count.saturating_sub(1), props.length())
    }

    fn catch_up(&mut self, props: &Props) {
        // Saves drawing the tiles once for the old scroll position.
        let viewport = if self.is_following(props) { self.at_newest(props) } else { self.viewport };
        self.lay_out(viewport, props.length());
    }

    /// In scrolling, a tile keeps its node. After a jump, the new tiles take over the old nodes.
    fn lay_out(&mut self, viewport: Viewport, count: u64) {
        let tiles = viewport.tiles(count);
        if tiles.start >= self.tiles.end || tiles.end <= self.tiles.start {
            let jump = tiles.start.wrapping_sub(self.tiles.start);
            self.key_shift = self.key_shift.wrapping_add(jump);
        }
        self.viewport = viewport;
        self.tiles = tiles;
    }

    /// The style sheet sizes the tiles, so they are measured, while there is one to measure.
    fn measure(&self, count: u64) -> Viewport {
        let mut viewport = self.viewport;
        let Some(scroller) = self.scroller.cast::<Element>() else {
            return viewport;
        };
        viewport.height = scroller.client_height().into();
        viewport = viewport.scrolled(f64::from(scroller.scroll_top()).max(0.0), count);
        let tile = dom::find(&self.scroller, ".tile").map(|tile| tile.get_bounding_client_rect());
        if let Some(tile) = tile.filter(|tile| tile.width() > 0.0) {
            let columns = (f64::from(scroller.client_width()) / tile.width() + 0.5) as u64;
            viewport = viewport.reshaped(columns.max(1), tile.height(), count);
        }
        viewport
    }

    /// Returns the view as the browser has rounded it.
    fn scroll_to(&self, mut viewport: Viewport) -> Viewport {
        if let Some(scroller) = self.scroller.cast::<Element>() {
            scroller.scroll_to_with_x_and_y(0.0, viewport.scroll_top);
            viewport.scroll_top = scroller.scroll_top().into();
        }
        viewport
    }
}

/// The tile to which a key moves the focus.
fn neighbour(event: &KeyboardEvent, columns: u64, count: u64) -> Option<u64> {
    if event.alt_key() || event.meta_key() {
        return None;
    }
    let here = dom::index_at(event)?;
    let there = match event.key().as_str() {
        "ArrowLeft" => here.checked_sub(1),
        "ArrowRight" => Some(here + 1),
        "ArrowUp" => here.checked_sub(columns),
        "ArrowDown" => Some(here + columns),
        "Home" => Some(0),
        "End" => count.checked_sub(1),
        _ => return None,
    };
    Some(there.filter(|&index| index < count).unwrap_or(here))
}
