<script lang="ts">
import { t } from "./lib/messages";
</script>

<main><h1>{t.title}</h1></main>
