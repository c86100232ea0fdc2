<script lang="ts">
  import type {} from 'tetris-board/svelte';
</script>

<tetris-board rules="chess"></tetris-board>
<tetris-board start-level="high"></tetris-board>
<tetris-board colums="6"></tetris-board>
<tetris-board score={1}></tetris-board>
<tetris-board onlines-cleared={({ detail }) => detail.reason}></tetris-board>
