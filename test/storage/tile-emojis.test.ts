import { expect, it } from 'vitest';
import { TileEmojiRepository } from '../../src/storage/tile-emojis.js';
import { describeEachEngine, freshDatabase } from '../support/databases.js';

describeEachEngine('tile emojis', (engine) => {
  it('are stored, replaced and dropped for one application alone', async () => {
    const db = await freshDatabase(engine);
    const [ours, theirs] = ['1', '2'].map((id) => new TileEmojiRepository(db, id));
    for (const name of ['tile_1', 'tile_2']) {
      await ours.put(name, '10');
      await theirs.put(name, '20');
    }
    await ours.put('tile_1', '11');
    await ours.drop('tile_2');
    expect(Object.fromEntries(await ours.all())).toEqual({ tile_1: '11' });
    expect(Object.fromEntries(await theirs.all())).toEqual({ tile_1: '20', tile_2: '20' });
  });
});
