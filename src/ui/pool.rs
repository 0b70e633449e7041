//! The workers. The model says what it wants, and they work on that and nothing else.

use wasm_bindgen::prelude::*;
use yew::prelude::*;

use super::{Dispatch, dom::now_ms};
use crate::{
    jobs::{Reply, Request},
    model::{Action, Answer},
};

/// A request fails once this many workers have died on it.
const MOST_DEATHS: u32 = 3;

type Hear = Closure<dyn Fn(Option<Vec<u8>>, Option<String>)>;

#[wasm_bindgen(raw_module = "./helper.js")]
extern "C" {
    type Helper;

    #[wasm_bindgen(constructor)]
    fn new(hear: &Hear) -> Helper;

    #[wasm_bindgen(method)]
    fn post(this: &Helper, request: Vec<u8>);

    #[wasm_bindgen(method)]
    fn end(this: &Helper);

    #[wasm_bindgen(js_name = helperCount)]
    fn helper_count() -> usize;
}

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    /// Most pressing first.
    pub(super) requests: Vec<Request>,
    pub(super) dispatch: Dispatch,
}

#[derive(Default)]
pub(super) struct Pool {
    workers: Vec<Worker>,
    hired: u32,
}

/// Dropping it ends its work at once.
struct Worker {
    id: u32,
    helper: Helper,
    errand: Option<Errand>,
    _hear: Hear,
}

struct Errand {
    request: Request,
    since_ms: f64,
    deaths: u32,
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.helper.end();
    }
}

/// A worker's id, and its reply or the cause of its death.
type Message = (u32, Result<Reply, String>);

impl Component for Pool {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let mut pool = Self::default();
        pool.assign(context);
        pool
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        self.assign(context);
        false
    }

    fn update(&mut self, context: &Context<Self>, (id, outcome): Message) -> bool {
        let worker = self.workers.iter_mut().find(|worker| worker.id == id);
        let Some(Worker { errand: slot, .. }) = worker else {
            return false;
        };
        let Some(errand) = slot.take() else {
            return false;
        };
        let (request, took_ms) = (errand.request.clone(), (now_ms() - errand.since_ms) as u32);
        let reply = match outcome {
            Ok(reply) => {
                *slot = (!reply.is_last()).then_some(errand);
                reply
            }
            Err(cause) => {
                self.workers.retain(|worker| worker.id != id);
                if errand.deaths + 1 < MOST_DEATHS {
                    self.start(request, errand.deaths + 1, context);
                    return false;
                }
                Reply::Failed(cause)
            }
        };
        if reply != Reply::Progress(0) {
            let answer = Answer {
                request,
                reply,
                took_ms,
                workers: helper_count(),
            };
            context.props().dispatch.emit(Action::Hear(answer.into()));
        }
        false
    }

    fn view(&self, _: &Context<Self>) -> Html {
        Html::default()
    }
}

impl Pool {
    fn assign(&mut self, context: &Context<Self>) {
        let (requests, most_busy) = (&context.props().requests, helper_count());
        self.workers.retain(|worker| {
            worker
                .errand
                .as_ref()
                .is_none_or(|errand| requests.contains(&errand.request))
        });
        for request in requests {
            let busy = || {
                self.workers
                    .iter()
                    .filter_map(|worker| worker.errand.as_ref())
            };
            if busy().count() < most_busy && busy().all(|errand| errand.request != *request) {
                self.start(request.clone(), 0, context);
            }
        }
        // An idle worker would keep its memory.
        self.workers.retain(|worker| worker.errand.is_some());
    }

    fn start(&mut self, request: Request, deaths: u32, context: &Context<Self>) {
        let idle = self
            .workers
            .iter()
            .position(|worker| worker.errand.is_none());
        let mut worker = match idle {
            Some(at) => self.workers.swap_remove(at),
            None => self.hire(context),
        };
        worker.helper.post(request.to_bytes());
        worker.errand = Some(Errand {
            request,
            since_ms: now_ms(),
            deaths,
        });
        self.workers.push(worker);
    }

    fn hire(&mut self, context: &Context<Self>) -> Worker {
        self.hired += 1;
        let (id, link) = (self.hired, context.link().clone());
        let hear = Hear::new(move |reply: Option<Vec<u8>>, cause: Option<String>| {
            link.send_message((
                id,
                reply
                    .map(|bytes| Reply::from_bytes(&bytes))
                    .ok_or(cause.unwrap_or_default()),
            ));
        });
        Worker {
            id,
            helper: Helper::new(&hear),
            errand: None,
            _hear: hear,
        }
    }
}
