// A classic worker. Its first message brings the engine, and each later one a request.

const PROGRESS_MS = 100;

self.onmessage = async ({ data: { glue, module } }) => {
  try {
    /** @type {typeof import("./engine.js")} */
    const engine = await import(/* @vite-ignore */ /* webpackIgnore: true */ glue);
    engine.initSync({ module });
    self.onmessage = ({ data: request }) => {
      const task = new engine.Task(request);
      for (let isDone = false; !isDone; ) {
        isDone = task.workFor(PROGRESS_MS);
        postMessage(task.reply());
      }
      task.free();
    };
    postMessage(true);
  } catch {
    postMessage(false);
  }
};
