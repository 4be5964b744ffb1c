import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  build: { outDir: "../src/pandemic/server/static", emptyOutDir: true, assetsInlineLimit: 0 },
  // `npm run dev` serves the client, and passes the rest to a running `pandemic serve`.
  server: {
    host: "127.0.0.1", // The same host as the server's, so that both get the owner's cookie.
    fs: { allow: [".", "../docs", "../src/pandemic/boards"] },
    proxy: { "/api": { target: "http://127.0.0.1:8642", ws: true, changeOrigin: false } },
  },
});
