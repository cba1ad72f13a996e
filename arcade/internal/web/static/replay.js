// Plays a film: the looks of a board's squares, move by move. It knows no game.

const figure = document.querySelector("[data-film]");
const controls = document.querySelector(".controls");
// stepGap paces a game without a clock, where the real gaps are thinking time.
const stepGap = 200;

async function load() {
  const atlas = new Image();
  atlas.src = figure.dataset.atlas;
  const [reply] = await Promise.all([fetch(figure.dataset.film), atlas.decode()]);
  if (!reply.ok) throw new Error(await reply.text());
  return [await reply.json(), atlas];
}

// newBoard returns a canvas, and a function that draws the position after some moves.
function newBoard(film, atlas) {
  const [canvas, floor] = [0, 1].map(() =>
    Object.assign(document.createElement("canvas"), { width: film.width * film.tile, height: film.height * film.tile }),
  );
  const figures = new Map(); // their poses, by square
  let done = -1;

  function paint(onto, square, { x, y, w, h, dx, dy }) {
    const left = (square % film.width) * film.tile + dx;
    const top = Math.floor(square / film.width) * film.tile + dy;
    onto.getContext("2d").drawImage(atlas, x, y, w, h, left, top, w, h);
  }

  function draw(moves) {
    const looks = new Map();
    for (const { changes } of film.frames.slice(moves < done ? 0 : done + 1, moves + 1)) {
      for (let i = 0; i < changes.length; i += 2) looks.set(changes[i], film.art[changes[i + 1]]);
    }
    done = moves;
    for (const [square, { tile, poses }] of looks) {
      paint(floor, square, tile);
      if (poses) figures.set(square, poses);
      else figures.delete(square);
    }
    canvas.getContext("2d").drawImage(floor, 0, 0);
    const { player, facing } = film.frames[moves];
    // The player comes first, so that its body hides no other figure.
    for (const square of new Set([player, ...figures.keys()])) {
      const poses = figures.get(square);
      if (poses) paint(canvas, square, poses[facing % poses.length]);
    }
  }
  return [canvas, draw];
}

function start(film, atlas) {
  const [canvas, draw] = newBoard(film, atlas);
  const { play, move, count, speed } = controls.elements;
  const last = film.frames.length - 1;
  const due = (moves) => (film.timed ? film.frames[moves].ms : moves * stepGap);
  let at = 0, time = 0, request = 0;

  function show(moves) {
    const { ms, pushes } = film.frames[moves];
    at = move.value = moves;
    count.value = `Move ${moves}/${last} · ${film.timed ? `${(ms / 1000).toFixed(2)} s` : `Pushes ${pushes}`}`;
    draw(moves);
  }

  function pause() {
    cancelAnimationFrame(request);
    request = 0;
    play.textContent = at === last ? "Again" : "Play";
  }

  function resume() {
    if (at === last) show(0);
    time = due(at);
    play.textContent = "Pause";
    let before;
    request = requestAnimationFrame(function step(now) {
      // A tab that was hidden goes on from where it was.
      time += Math.min(now - (before ?? now), 250) * speed.value;
      before = now;
      let next = at;
      while (next < last && due(next + 1) <= time) next++;
      if (next !== at) show(next);
      if (at === last) pause();
      else request = requestAnimationFrame(step);
    });
  }

  play.onclick = () => (request ? pause() : resume());
  move.oninput = () => {
    show(Number(move.value));
    pause();
  };
  move.max = last;
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", "The replay");
  figure.querySelector("img").replaceWith(canvas);
  controls.hidden = false;
  show(0);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) pause();
  else resume();
}

if (figure) {
  try {
    start(...(await load()));
  } catch (error) {
    figure.querySelector("figcaption").textContent = `The replay cannot be played: ${error.message}`;
  }
}
