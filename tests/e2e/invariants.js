// What must hold on every page, judged from the page and its address alone. It runs in the page.
(() => {
  const find = (selector, scope = document) => scope.querySelector(selector);
  const all = (selector, scope = document) => [...scope.querySelectorAll(selector)];
  const xor = (numbers) => numbers.reduce((sum, number) => sum ^ number, 0n);

  /** A row's digits as a number, if they are all there to read. */
  function digits(row) {
    const text = all(".digit", row).map((digit) => digit.textContent).join("");
    return /^[01]+$/.test(text) ? BigInt(`0b${text}`) : undefined;
  }

  function onEveryPage() {
    if (all("h1").length !== 1) return "the page has not one heading";
    if (/\{\$|undefined|NaN/.test(find("main").textContent)) return "a message is broken";
    if (all(".dock p, .say").some((words) => words.textContent.includes("*"))) return "stressed words show their stars";
    for (const table of all(".board, .sum-figure .band")) {
      const [sum, isNoXor] = [find(".sum", table), /Smallest|Left over/.test(find(".sum", table)?.textContent)];
      const rows = all(".row:not(.head, .sum, .after)", table).map(digits);
      if (!sum || digits(sum) === undefined || isNoXor) continue;
      if (rows.includes(undefined) || xor(rows) !== digits(sum)) return "the columns do not add up";
    }
    for (const board of all(".board")) {
      if (all(".target[tabindex='0']", board).length > 1) return "a board has several tab stops";
      if (find(".confirm", board) && !find(".going, .stones > .stone, .bar", board)) return "a button names a move that is not shown";
    }
  }

  /** Each says whether the page agrees with its address, or nothing where it cannot tell. */
  const AGREES = {
    play(query) {
      const status = find("[role=status]").textContent;
      const moves = query.get("moves")?.split(",").slice(0, query.get("at") ?? undefined) ?? [];
      if (!query.has("heaps")) return /took|removed|put a/.test(status) === moves.length > 0;
      const heaps = query.get("heaps").split(",").map(Number);
      for (const part of moves.flatMap((move) => move.split("."))) heaps[part.charCodeAt(0) - 65] -= part.slice(1);
      return status.match(/(?<=has )\d+/g)?.join() === heaps.join();
    },
    teach: (query) => query.has("sheet") === Boolean(find(".cut-out")),
    ladder: (query) => query.has("level") === Boolean(find(".contest")) && query.has("scene") === Boolean(find(".lesson.scene")),
    daily: (query) => !query.has("date") || find("time").dateTime === query.get("date"),
    learn: (query) => query.has("lesson") === Boolean(find(".say") && find("[aria-current=step]")),
    practice: (query) => (query.has("worksheet") ? Boolean(find(".sheet")) : Boolean(find(".say"))),
    analyze(query) {
      const verdict = find(".analyze-verdict strong")?.textContent;
      if (!verdict || !/^[\d,]+$/.test(query.get("heaps"))) return undefined;
      const heaps = query.get("heaps").split(",").map(BigInt);
      if (!query.has("variant")) return verdict.includes("first") === (xor(heaps) !== 0n);
      if (query.get("variant") !== "greedy") return undefined;
      const largest = heaps.filter((heap) => heap > 0n && heaps.every((other) => other <= heap));
      return verdict.includes("first") === (largest.length % 2 === 1);
    },
    embed(query) {
      const element = new DOMParser().parseFromString(find(".embed-snippet code")?.textContent ?? "", "text/html").querySelector("nim-game, nim-sum, nim-lesson");
      if (!element) return undefined;
      return element.localName === (query.get("widget") ?? "nim-game")
        && ["heaps", "moves", "variant", "hints", "lesson"].every((name) => !/^[\w,.]+$/.test(query.get(name) ?? "") || element.getAttribute(name) === query.get(name));
    },
  };

  /** Adds the page to `checked` if its own invariant could be judged. */
  window.findFault = (checked) => {
    const query = new URLSearchParams(location.search + location.hash.slice(1));
    for (const list of ["heaps", "moves"].filter((name) => query.has(name))) query.set(list, query.get(list).replaceAll("-", ","));
    const page = query.get("page") ?? "play";
    if (!find(`nav [aria-current][href$=${page}]`)) return "the menu and the address name different pages";
    const agrees = AGREES[page](query);
    if (agrees !== undefined) checked.add(page);
    return agrees === false ? "the page is not what the address says" : onEveryPage();
  };
})();
