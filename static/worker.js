// Runs a wasm program off the main thread. The first message names its script, its wasm and one of its functions.
// Every later one is a request for that function, with any files that it is about.

async function start([script, wasm, name]) {
  const program = await import(script);
  await program.default({ module_or_path: wasm });
  return program[name];
}

self.onmessage = (first) => {
  const answer = start(first.data);
  self.onmessage = async ({ data: [request, files] }) => {
    try {
      self.postMessage((await answer)(request, files));
    } catch (error) {
      // Unlike a rejected promise, this reaches the page.
      self.reportError(error);
    }
  };
};
