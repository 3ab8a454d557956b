import { expect, test, vi } from 'vitest';
import { openStore } from '../testing/databases.ts';
import { changesOf } from './draft-rows.ts';
import { LiveVersions } from './live-versions.ts';

const row = (id, live_name, published_version = 1) => ({ id, name: live_name, live_name, published_version });

async function setUp(...rows) {
  const { bus } = await openStore();
  const identities = vi.fn(async () => rows);
  const live = new LiveVersions({ bus, tools: { identities } }, 'tools');
  return { live, identities, change: () => bus.publish(changesOf('tools'), null) };
}

test('after a change, a name costs one query for its own row', async () => {
  const { live, identities, change } = await setUp(row('a', 'book'));
  for (let round = 0; round < 2; round++) {
    for (let call = 0; call < 3; call++) expect(await live.find('book')).toMatchObject({ id: 'a', version: 1 });
    await change();
  }
  expect(identities.mock.calls).toEqual([['book'], ['book']]);
});

test('a version that was read while another was published is not remembered', async () => {
  const { live, identities, change } = await setUp(row('a', 'book', 2));
  identities.mockImplementationOnce(() => change().then(() => [row('a', 'book', 1)]));
  expect([(await live.find('book')).version, (await live.find('book')).version]).toEqual([1, 2]);
});

test("a name that is another row's id means that row to all who can see it, whoever asked first", async () => {
  const { live } = await setUp(row('a', 'b'), row('b', 'cancel'));
  const onlyA = ({ id }) => id === 'a';
  const found = [await live.find('b', onlyA), await live.find('b'), await live.find('b', onlyA)];
  expect(found.map(({ id }) => id)).toEqual(['a', 'b', 'a']);
});
