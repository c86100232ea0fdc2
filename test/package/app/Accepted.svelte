<script lang="ts">
  import type { TetrisBoard } from 'tetris-board';
  import type {} from 'tetris-board/svelte';

  let board: TetrisBoard | undefined = $state();
</script>

<tetris-board bind:this={board} id="a" class="a" lang="ja" columns="6" rows={8}></tetris-board>
<tetris-board rules="simple" mapMasks={[0, 63]} ghost={false} hold="off" readonly></tetris-board>
<tetris-board ongame-over={({ detail }) => detail.elapsed.toFixed()}></tetris-board>
