import { mount } from "svelte";
import App from "./App.svelte";
import { t } from "./messages/table";
import "./theme.css";

// The newest function that the client needs. Without it the table would stay blank.
if ("groupBy" in Map) mount(App, { target: document.body });
else document.body.textContent = t.errors.oldBrowser;
