const assert = require("node:assert/strict");
const { generate, generate_many, unix_ms } = require(process.argv[2]);

const start = Date.now();
const ids = [...Array.from({ length: 20000 }, () => generate()), ...generate_many(20000)];
const end = Date.now();

ids.forEach((id, n) => {
  assert.ok(n === 0 || ids[n - 1] < id, `${id} is out of order`);
  assert.ok(start <= unix_ms(id) && unix_ms(id) <= end, `${id} has the wrong time`);
});
assert.equal(new Set(ids.map((id) => id.slice(-12))).size, ids.length, "random bits repeat");
console.log(`${ids.length} IDs from WebAssembly are in order.`);
