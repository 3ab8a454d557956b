import type { Migration } from './migration.ts';

export const droppedAnswers: Migration = async (schema) => {
  await schema.alterTable('calls').addColumn('dropped', 'integer').execute();
  await schema
    .createIndex('calls_with_answers')
    .on('calls')
    .columns(['alive_at', 'size'])
    .where('size', '>', 0)
    .execute();
};
