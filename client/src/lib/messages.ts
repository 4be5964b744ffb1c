// Every word of the client's own. Names, card texts, log lines and refusals come from the server.
import type { MapText } from "../map/types";

const LOCALE = "en";
const plurals = new Intl.PluralRules(LOCALE);
const lists = new Intl.ListFormat(LOCALE);
const count = (n: number, one: string, many = `${one}s`) => `${n} ${plurals.select(n) === "one" ? one : many}`;
const actions = (n: number) => count(n, "action");

/** Never rounds a doubt to a certainty. */
function percent(chance: number) {
  const whole = Math.round(chance * 100);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, whole)) : whole}%`;
}

const map: MapText = {
  map: "World map",
  keys: "Arrow keys go from city to city, and Enter chooses one.",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  wholeMap: "Show the whole map",
  station: "research station",
  target: "can be chosen",
  cubes: (n, disease) => count(n, `${disease} cube`),
  reach: (cost, needsCard) => `${actions(cost)} away${needsCard ? ", with a card" : ""}`,
  odds: (drawn, outbreak) => `${drawn}% to be drawn, ${outbreak}% to break out`,
  linked: (places) => `linked to ${lists.format(places)}`,
};

export const t = {
  title: "Pandemic",
  close: "Close",
  cancel: "Cancel",
  back: "Back",
  none: "None",
  noValue: "–",
  percent,
  actions,

  date: (seconds: number) =>
    new Date(seconds * 1000).toLocaleString(LOCALE, {
      month: "short",
      day: "numeric",
      hour: "numeric",
      minute: "2-digit",
    }),
  map,

  errors: {
    noServer: "The game's server does not answer. Your games are saved: start it again, then try once more.",
    server: (status: number) => `The server could not do that (error ${status}).`,
    offline: "The connection is lost. Every move so far is saved. Reconnecting…",
    notSent: "That move was not made, because the connection is lost.",
    import: (file: string, reason: string) => `${file} was not imported: ${reason}`,
  },

  home: {
    eyebrow: "The cooperative board game",
    tagline: "Four diseases are loose in the world. Find the cures together, before time runs out.",
    play: "Play",
    custom: "Set up a game",
    start: "Start the game",
    inProgress: "Games in progress",
    finished: "Finished games",
    import: "Import a record",
    seatAny: (seat: number) => `Player ${seat + 1}: any`,
    usual: "As usual",
    moreOptions: "More options",
    upload: "Your own board…",
    uploadText: "Upload a TOML file",
    seat: (seat: number) => `Player ${seat + 1}`,
    remove: (game: string) => `Delete the game of ${game}`,
    removeTitle: "Delete this game?",
    removeText: "It cannot be brought back.",
    removeConfirm: "Delete",
    listing: (cures: number, outbreaks: number) => `${count(cures, "cure")} · ${count(outbreaks, "outbreak")}`,
    team: (roles: string[]) => lists.format(roles),
    won: "Won",
    lost: "Lost",
    credit: "Pandemic is Matt Leacock's game, published by Z-Man Games. This version is unofficial: buy the box too.",
  },

  status: {
    label: "The state of the world",
    home: "All games",
    outbreaks: "Outbreaks",
    outOf: (limit: number) => `/${limit}`,
    rate: "Infection rate",
    rateShort: "Rate",
    turnsLeft: "Turns left",
    epidemic: "Epidemic",
    epidemicHelp: "The chance of an epidemic at the next draw",
    turnsHelp: "Turns that can still be played before the cards run out",
    cubesLeft: "left",
    cubesHelp: (disease: string, n: number) => `${count(n, `${disease} cube`)} left in the supply.`,
    cured: "Cured",
    eradicated: "Eradicated",
    uncured: "No cure",
    progress: (role: string, held: number, needed: number) =>
      `The ${role} holds ${held} of the ${needed} cards for a cure.`,
  },

  tools: {
    label: "Tools",
    menu: "Menu",
    hint: "Hint",
    risk: "Risk",
    decks: "Decks",
    list: "Cities",
    rules: "Rules",
    settings: "Settings",
    skip: "Skip",
    riskKey: "Under each city: its chance of being drawn this turn and, in red, of an outbreak",
    withKey: (name: string, key: string) => `${name} (${key.toUpperCase()})`,
  },

  seats: {
    label: "Players",
    about: (role: string) => `About the ${role}`,
    hand: (role: string) => `Hand of the ${role}`,
    empty: "No cards",
    closed: (n: number) => `Look at ${count(n, "card")}`,
    pauses: (role: string) => `Wait for the ${role}'s events`,
    pauseModes: { always: "Always", key: "At key moments", never: "Never" },
  },

  effects: {
    title: "In play",
    now: "In effect",
    players: "On the players",
    map: "On the map",
    supply: "In the supply",
    options: "This game's challenges and house rules",
    named: (title: string, where: string) => (where ? `${title}: ${where}` : title),
    lasting: (text: string, lasts: string) => (lasts ? `${text} It lasts ${lasts}.` : text),
    marker: (title: string, value: number | null, text: string) =>
      `${title}${value === null ? "" : ` (${value})`}: ${text}`,
  },

  log: {
    label: "Log",
    epidemic: "Epidemic",
    drawn: "Drawn",
    infected: "Infected",
    die: "Die",
    blank: "Blank",
    alsoDrew: (sentence: string, cards: string[]) => `${lists.format([sentence.slice(0, -1), ...cards])}.`,
    occasions: {
      eradicated: "Eradicated",
      strain: "Virulent Strain",
      "outbreak-cancelled": "Reprieve",
      exposed: "Exposed",
      revived: "It is back",
      "factory-built": "Vaccine factory",
    } as Record<string, string | undefined>,
  },

  dock: {
    label: "Your move",
    tab: (role: string) => `${role} to play · Pandemic`,
    actionsLeft: (n: number) => (n ? `${actions(n)} left` : "No actions left"),
    phases: {
      actions: "Pick a city to go there (a dot is an action), a cube to treat it, or a card for its uses.",
      draw: "End the turn to draw cards and infect cities.",
      intensify: "The infection discards are about to be shuffled back on top. Play an event, or continue.",
      epidemic: "A second epidemic is coming. Play an event, or continue.",
      discard: "Discard a card, or play an event.",
      infect: "A city is about to be infected. Play an event, or continue.",
      forecast: "Put the infection cards in order.",
    } as Record<string, string | undefined>,
    phaseNames: {
      intensify: "Epidemic",
      epidemic: "Between epidemics",
      discard: "Too many cards",
      infect: "Infecting cities",
      forecast: "Looking ahead",
      order: "Two cards at once",
      drawn: "Drawing cards",
      response: "Epidemic",
      planning: "Looking ahead",
      remove: "Removing cubes",
      "patient-zero": "Patient Zero",
    } as Record<string, string | undefined>,
    otherPhase: (phase: string) => phase[0].toUpperCase() + phase.slice(1).replaceAll("-", " "),
    passing: "To play an event before the next card, click it now or press Hold.",
    endTurn: "End turn",
    proceed: "Continue",
    mustChoose: "A choice has to be made first.",
    undo: "Undo",
    noUndo: "There is nothing to undo: moves go back only as far as the last card revealed.",
    hold: "Hold",
    holdHelp: "Stop at the next chance to play an event",
    travel: "Travel",
    more: (title: string) => `${title}…`,
    pawns: "Pawn to move",
    movePawn: (role: string) => `Move the ${role}`,
    order: "Order the cards",
  },

  trip: {
    title: (place: string) => `Go to ${place}`,
    free: (place: string, cost: number) => `Go to ${place} for ${actions(cost)}.`,
    paid: (place: string) => `Getting to ${place} takes a card. Click to see the ways.`,
    steps: (titles: string[]) => titles.join(" → "),
    price: (cost: number, card: boolean) => (card ? `${actions(cost)} and a card` : actions(cost)),
    spends: "Spends",
    spend: "Spend",
    keepCards: "Go without a card",
    repeated: (title: string, times: number) => `${title} ×${times}`,
    faster: (place: string, cost: number) => `Go to ${place} for ${actions(cost)}, or sooner with a card.`,
    way: (cards: string[], steps: string, cost: string) => `${lists.format(cards)}: ${steps}, ${cost}`,
    here: (role: string, place: string) => `The ${role} is in ${place} already.`,
    tooFar: (place: string, left: number) => `${place} is out of reach with ${actions(left)} and these cards.`,
    notNow: "Pawns travel only while the player has actions left.",
    notTarget: (place: string) => `${place} cannot be chosen for this.`,
  },

  picker: {
    ask: {
      verb: "How?",
      place: "Choose a city.",
      seat: "Choose a player.",
      colour: "Choose a disease.",
      card: "Choose a card.",
      "infection-card": "Choose an infection card.",
      role: "Choose a role.",
      number: "How many?",
    } as Record<string, string | undefined>,
    askOther: "Choose one.",
    askAgain: "Choose the second city.",
    askCards: (n: number) => `Choose the ${count(n, "card")} to spend.`,
    askSomeCards: "Choose the cards to spend.",
    fromList: "Choose from a list",
    search: "Find by name",
    noMatch: "Nothing has that name.",
    confirm: "Confirm",
    play: (card: string) => `Play ${card}`,
    noUse: "This card has no use at the moment.",
    cityCard: (disease: string) => `City card, ${disease}`,
  },

  order: {
    title: "Order the cards",
    help: "Drag the cards, or use the arrows. The top one is drawn first.",
    sooner: (card: string) => `Draw ${card} sooner`,
    later: (card: string) => `Draw ${card} later`,
    confirm: "Keep this order",
    look: "Look at the map",
  },

  curtain: {
    title: (role: string) => `Pass the screen to the ${role}`,
    text: "Hands are closed in this game, so everyone else looks away.",
    show: "Show my hand",
  },

  decks: {
    player: (n: number, epidemics: number) => `Player deck: ${count(n, "card")}, with ${count(epidemics, "epidemic")}`,
    infection: (n: number) => `Infection deck: ${count(n, "card")}`,
    discard: "Discard pile",
    removed: "Out of the game",
    next: "Next, in this order",
    pile: (from: number, size: number) => (size === 1 ? `Card ${from}` : `Cards ${from} to ${from + size - 1}`),
    hides: (kinds: string[]) => (kinds.length ? lists.format(kinds.map((kind) => `one ${kind} card`)) : "no epidemic"),
    layer: (from: number, size: number) =>
      size === 1 ? `Card ${from}` : `Cards ${from} to ${from + size - 1}, in any order`,
    unknown: (n: number) => `${count(n, "card")} in an unknown order.`,
  },

  list: { city: "City", cubes: "Cubes", here: "Here", drawn: "Drawn", outbreak: "Outbreak", links: "Links" },

  settings: {
    theme: "Theme",
    themes: { dark: "Dark", light: "Light", system: "As the system" },
    animation: "Animations",
    animations: { normal: "Normal", fast: "Fast", off: "Off" },
    sound: "Sound",
    shortcuts: "One-key shortcuts",
    on: "On",
    off: "Off",
  },

  end: {
    won: "The world is saved",
    lost: "The world is lost",
    causes: {
      won: "Your team beat every disease in time.",
      outbreaks: "One outbreak too many: panic has spread across the world.",
      cubes: "A disease spread too far: its cubes ran out.",
      cards: "Time ran out: the player deck had too few cards to draw.",
    } as Record<string, string | undefined>,
    ranOut: (disease: string) => `The ${disease} disease spread too far: its cubes ran out.`,
    brokeOut: (places: string[]) => `${places.length === 1 ? "Outbreak" : "Outbreaks"} in ${lists.format(places)}.`,
    turns: "Turns",
    cures: "Cures",
    epidemics: "Epidemics",
    outbreaks: "Outbreaks",
    treated: "Cubes removed",
    story: "How it went",
    chart: "Cubes on the board, turn by turn",
    turn: (n: number) => `Turn ${n}`,
    review: "Review",
    replay: "Replay",
    again: "Same deal again",
    export: "Export",
    newGame: "New game",
    summary: "Summary",
    proof: "Proof of a fair shuffle",
    proofText:
      "The seed fixed every shuffle before the first move. These were the decks as play began, top card first.",
    seed: "Seed",
    playerDeck: "Player deck",
    infectionDeck: "Infection deck",
  },

  replay: {
    label: "Replay",
    position: (step: number, steps: number) => `Move ${step} of ${steps}`,
    first: "First move",
    previous: "Previous move",
    next: "Next move",
    last: "Last move",
    play: "Play the replay",
    pause: "Pause the replay",
  },

  rules: {
    search: "Search the rules",
    example: "Search: outbreak, Medic, hand limit…",
    topics: "Topics",
    found: (n: number) => (n ? `Found in ${count(n, "topic")}.` : "Nothing in the rules has those words."),
    /** The heading of a column that is not to be taken for the rule. */
    hearsay: "You may have heard",
    /** Words of a question that tell nothing. */
    fillers: "a an and are can do does happens how i if in is it many my of on the to we what when".split(" "),
    /** What players say, and the start of what the rules say. */
    synonyms: {
      fly: ["flight", "flies"],
      trade: ["shar"],
      swap: ["shar"],
      heal: ["treat"],
      walk: ["drive"],
      lab: ["station"],
      lose: ["loss"],
    } as Record<string, string[] | undefined>,
    keys: "Keys",
    keyList: [
      ["E", "End turn, or continue"],
      ["U", "Undo"],
      ["H", "Hold"],
      ["G", "Go to a city by name"],
      ["1–9", "The action buttons, in order"],
      ["R", "Risk on the map"],
      ["D", "Decks"],
      ["L", "Board as a list"],
      ["?", "Rules"],
      ["Esc", "Cancel, or skip an animation"],
    ],
  },
};
