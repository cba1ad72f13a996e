// What scripts add to every page: copy buttons, clocks and live updates.

const main = document.querySelector("main");
const offline = document.querySelector(".offline");
// Clocks go by the server's time.
const skew = Number(document.body.dataset.now) - Date.now();

document.documentElement.classList.add("scripted");

document.addEventListener("click", async ({ target }) => {
  if (!target.dataset.copy) return;
  try {
    await navigator.clipboard.writeText(target.dataset.copy);
    target.textContent = "Copied";
  } catch {
    // Without HTTPS there is no clipboard.
    getSelection().selectAllChildren(target.previousElementSibling);
    target.textContent = "Selected";
  }
  setTimeout(() => (target.textContent = "Copy"), 2000);
});

function clock(seconds) {
  const day = 86400;
  if (seconds >= 2 * day) return `${Math.floor(seconds / day)} days`;
  const two = (n) => String(Math.floor(n) % 60).padStart(2, "0");
  if (seconds < 3600) return `${Math.floor(seconds / 60)}:${two(seconds)}`;
  return `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

function tick() {
  const now = Date.now() + skew;
  for (const time of document.querySelectorAll("time[data-until]")) {
    const left = clock(Math.max(Math.ceil((time.dataset.until - now) / 1000), 0));
    time.textContent = "bare" in time.dataset ? left : `in ${left}`;
  }
  for (const time of document.querySelectorAll("time[data-since]")) {
    time.textContent = clock(Math.max(Math.floor((now - time.dataset.since) / 1000), 0));
  }
}

// update changes only what differs, which keeps the reader's focus, selection and scrolling.
function update(old, fresh) {
  const nodes = [...fresh.childNodes];
  while (old.childNodes.length > nodes.length) old.lastChild.remove();
  nodes.forEach((node, i) => {
    const there = old.childNodes[i];
    if (!there) old.append(node);
    else if (there.cloneNode().isEqualNode(node.cloneNode())) update(there, node);
    else there.replaceWith(node);
  });
}

let events, retry;

// A hidden tab gives up its stream, since a browser opens only a few to one server.
function follow() {
  events?.close();
  clearTimeout(retry);
  if (document.hidden) return;
  events = new EventSource(main.dataset.live);
  events.onmessage = ({ data }) => {
    const fresh = document.createElement("template");
    fresh.innerHTML = data; // escaped by the server, like the page itself
    update(main, fresh.content);
    offline.hidden = true;
    tick();
  };
  // A browser would not try again after a refusal.
  events.onerror = () => {
    events.close();
    offline.hidden = false;
    retry = setTimeout(follow, 3000 + 4000 * Math.random());
  };
}

tick();
setInterval(tick, 250);
if (main.dataset.live) {
  document.addEventListener("visibilitychange", follow);
  follow();
}
