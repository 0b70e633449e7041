//! The workers. The model says what it wants, and they work on that and nothing else.

use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::{
    app::widgets::dom::now_ms,
    jobs::{Failure, Reply, Request, WorkerReply, bytes},
};

/// A request fails once this many workers have crashed on it.
const MOST_CRASHES: u32 = 3;

type OnMessage = Closure<dyn Fn(Option<Vec<u8>>, Option<String>)>;

#[wasm_bindgen(raw_module = "./engine-worker.js")]
extern "C" {
    type EngineWorker;

    #[wasm_bindgen(constructor)]
    fn new(on_message: &OnMessage) -> EngineWorker;

    #[wasm_bindgen(method)]
    fn post(this: &EngineWorker, request: Vec<u8>);

    #[wasm_bindgen(method)]
    fn end(this: &EngineWorker);

    #[wasm_bindgen(js_name = workerCount)]
    fn worker_count() -> usize;
}

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    /// Most pressing first.
    pub(crate) requests: Vec<Request>,
    pub(crate) on_reply: Callback<WorkerReply>,
}

#[derive(Default)]
pub(crate) struct Workers {
    workers: Vec<Worker>,
    started: u32,
}

/// Dropping it ends its work at once.
struct Worker {
    id: u32,
    engine: EngineWorker,
    assignment: Option<Assignment>,
    _on_message: OnMessage,
}

struct Assignment {
    request: Request,
    since_ms: f64,
    crashes: u32,
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.engine.end();
    }
}

/// A worker's id, and its reply or the cause of its crash.
type Message = (u32, Result<Reply, String>);

impl Component for Workers {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let mut workers = Self::default();
        workers.assign(context);
        workers
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        self.assign(context);
        false
    }

    fn update(&mut self, context: &Context<Self>, (id, outcome): Message) -> bool {
        let worker = self.workers.iter_mut().find(|worker| worker.id == id);
        let Some(Worker { assignment: slot, .. }) = worker else {
            return false;
        };
        let Some(assignment) = slot.take() else {
            return false;
        };
        let (request, took_ms) = (assignment.request.clone(), (now_ms() - assignment.since_ms) as u32);
        let reply = match outcome {
            Ok(reply) => {
                *slot = if reply.is_last() { None } else { Some(assignment) };
                reply
            }
            Err(cause) => {
                self.workers.retain(|worker| worker.id != id);
                if assignment.crashes + 1 < MOST_CRASHES {
                    self.start(request, assignment.crashes + 1, context);
                    return false;
                }
                Reply::Failed(Failure::WorkerStopped(cause))
            }
        };
        if reply != Reply::Progress(0) {
            let reply = WorkerReply { request, reply, took_ms, workers: worker_count() };
            context.props().on_reply.emit(reply);
        }
        false
    }

    fn view(&self, _: &Context<Self>) -> Html {
        Html::default()
    }
}

impl Workers {
    fn assign(&mut self, context: &Context<Self>) {
        let (requests, most_busy) = (&context.props().requests, worker_count());
        self.workers.retain(|worker| {
            worker.assignment.as_ref().is_none_or(|assignment| requests.contains(&assignment.request))
        });
        for request in requests {
            let busy = || self.workers.iter().filter_map(|worker| worker.assignment.as_ref());
            if busy().count() < most_busy && busy().all(|assignment| assignment.request != *request) {
                self.start(request.clone(), 0, context);
            }
        }
        // An idle worker would keep its memory.
        self.workers.retain(|worker| worker.assignment.is_some());
    }

    fn start(&mut self, request: Request, crashes: u32, context: &Context<Self>) {
        let idle = self.workers.iter().position(|worker| worker.assignment.is_none());
        let mut worker = match idle {
            Some(at) => self.workers.swap_remove(at),
            None => self.new_worker(context),
        };
        worker.engine.post(bytes::encode(&request));
        worker.assignment = Some(Assignment { request, since_ms: now_ms(), crashes });
        self.workers.push(worker);
    }

    fn new_worker(&mut self, context: &Context<Self>) -> Worker {
        self.started += 1;
        let (id, link) = (self.started, context.link().clone());
        let on_message = OnMessage::new(move |reply: Option<Vec<u8>>, cause: Option<String>| {
            let outcome = match reply {
                Some(reply) => Ok(bytes::decode(&reply).unwrap_or(Reply::Failed(Failure::Garbled))),
                None => Err(cause.unwrap_or_default()),
            };
            link.send_message((id, outcome));
        });
        Worker { id, engine: EngineWorker::new(&on_message), assignment: None, _on_message: on_message }
    }
}
