<script setup>
import { ref } from 'vue';
import 'tetris-board';

const CHOICE = {
  das: 50,
  level: 3,
  rules: 'classic',
  ghost: 'off',
  seed: 'a',
  hud: 'off',
  on: true,
};
const set = ref({ das: null, rules: null });

defineExpose({
  choose: () => (set.value = CHOICE),
  clear: (nothing) =>
    (set.value = Object.fromEntries(Object.keys(CHOICE).map((name) => [name, nothing]))),
});
</script>

<template>
  <tetris-board
    :das="set.das"
    :startLevel="set.level"
    :rules="set.rules"
    :ghost="set.ghost"
    :seed="set.seed"
    :hud="set.hud ?? true"
    :practice="set.on"
    :effects="null"
  />
</template>
