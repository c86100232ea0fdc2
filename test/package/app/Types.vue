<!-- Only compiled. Each expected error fails the build if the types stop catching it. -->
<script setup lang="ts">
import type {} from 'tetris-board/vue';
</script>

<template>
  <tetris-board id="a" class="a" lang="ja" name="a" columns="6" :rows="8" :das="null" readonly />
  <tetris-board rules="simple" :map-masks="[0, 63]" :ghost="false" hold="off" hud="score, next" />
  <tetris-board @game-over="(event) => event.detail.elapsed" @click="(event) => event.clientX" />

  <!-- @vue-expect-error There is no such rule set. -->
  <tetris-board rules="chess" />
  <!-- @vue-expect-error A level is a number. -->
  <tetris-board start-level="high" />
  <!-- @vue-expect-error There is no such attribute. -->
  <tetris-board colums="6" />
  <!-- @vue-expect-error Vue would make this false. -->
  <tetris-board :hud="null" />
  <!-- @vue-expect-error Only the end of a game has a reason. -->
  <tetris-board @lines-cleared="(event) => event.detail.reason" />
</template>
