import sirv from "sirv";
import { App, test as base, expect } from "./fixtures.js";
import { DIST, listen } from "./server.js";

/** Someone's blog on one origin, and our files in a subfolder of another. */
class Blog {
  /** Tests may change these before they publish. */
  postHeaders = {};
  serveFile = (_request, response, proceed) => {
    response.setHeader("Access-Control-Allow-Origin", "*");
    proceed();
  };
  requests = [];

  async start(page) {
    const files = sirv(DIST, { dev: true });
    this.page = page;
    this.files = await listen((request, response) => {
      request.url = request.url.replace("/static/nqueens/", "/");
      this.requests.push(request.url);
      this.serveFile(request, response, () => files(request, response));
    });
    this.posts = await listen((request, response) => {
      if (request.url === "/favicon.ico") return response.writeHead(204).end();
      response.writeHead(200, { "Content-Type": "text/html; charset=utf-8", ...this.postHeaders });
      response.end(`<!doctype html><html lang="en"><title>A post</title>${this.body}</html>`);
    });
    this.base = `${this.files.origin}/static/nqueens/`;
    this.script = `<script type="module" src="${this.base}n-queens.js"></script>`;
  }

  publishBare(body, options) {
    this.body = body;
    return this.page.goto(`${this.posts.origin}/post`, options);
  }

  publish(body) {
    return this.publishBare(this.script + body);
  }

  figure(index = 0) {
    const element = this.page.locator("n-queens").nth(index);
    return Object.assign(new App(this.page, "", element), { element });
  }

  frame() {
    return new App(this.page, "", this.page.frameLocator("iframe"));
  }
}

export const test = base.extend({
  blog: async ({ page }, use) => {
    const blog = new Blog();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await blog.start(page);
    await use(blog);
    blog.files.close();
    blog.posts.close();
    expect(faults).toEqual([]);
  },
});

export { App, expect };
