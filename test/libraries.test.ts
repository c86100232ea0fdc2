// The tests of the parts that need no page, run in one: opening a page takes longer than most of
// them. Each file can still be run by itself. The test runner's settings fill in the imports.
export {};
