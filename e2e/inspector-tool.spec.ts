import { say } from '@optree/tree/testing';
import { card, expectTree, inspector, pasteText, runCommand, selectCard } from './support/canvas.ts';
import { expect, test } from './support/fixtures.ts';
import {
  addArgument,
  chooseOption,
  expectStored,
  field,
  inspectorButton,
  showTool,
  typeInto,
} from './support/inspector.ts';

test('the table of arguments keeps what it cannot show, and agrees with the schema view', async ({
  page,
  openTool,
  product,
}) => {
  const day = { $ref: '#/$defs/day' };
  const rest = { $defs: { day: { type: 'string', format: 'date' } }, additionalProperties: false };
  const size = { type: ['integer', 'null'], minimum: 1, 'x-unit': 'kg' };
  await openTool([say('Hello')], { json_schema: { type: 'object', properties: { day, size, old: true }, ...rest } });

  await typeInto(field(page, 'Description of day'), 'When');
  await chooseOption(page, 'Type of size', 'Number');
  await inspector(page).getByRole('checkbox', { name: 'size is required' }).click();
  await inspectorButton(page, 'Remove old').click();
  await addArgument(page, 'speed');
  await inspectorButton(page, 'More about speed').click();
  await inspectorButton(page, 'Add item').click();
  await page.keyboard.type('fast');
  const properties = {
    day: { ...day, description: 'When' },
    size: { ...size, type: ['number', 'null'] },
    speed: { type: 'string', enum: ['fast'] },
  };
  await expectStored(page, product, (tool) => tool.json_schema, {
    type: 'object',
    properties,
    ...rest,
    required: ['size', 'speed'],
  });

  await inspector(page).getByRole('radio', { name: 'JSON Schema' }).click();
  await expect(field(page, 'JSON Schema')).toContainText('"description": "When"');
  await field(page, 'JSON Schema').press('ControlOrMeta+a');
  await pasteText(page, '{"properties": {"city": {"type": "town"}}}');
  await expect(inspector(page).locator('[data-field=json_schema]')).toContainText(/city.type/);
  await inspector(page).getByRole('radio', { name: 'Table' }).click();
  await expect(field(page, 'Name of argument 1')).toHaveValue('city');
});

test('the JSON view edits the tool, follows other edits, and applies nothing that is broken', async ({
  page,
  openTool,
  product,
}) => {
  const { name } = await openTool([say('Hello')]);
  await expect(field(page, 'Name')).toBeVisible();
  await runCommand(page, 'Edit as JSON');
  const json = field(page, 'Tool JSON');
  await expect(json).toBeFocused();
  await expect(json).toContainText('"text": "Hello"');

  const operations = [say('Bye'), { kind: 'end_call' }];
  await page.keyboard.press('ControlOrMeta+a');
  await pasteText(page, JSON.stringify({ name, operations }, null, 2));
  await expectTree(page, ['0 say', '1 end_call']);
  await expectStored(page, product, (tool) => tool.operations, operations);

  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.type('x');
  await expect(inspector(page).getByRole('alert')).toContainText('Line 2, column 1: unexpected x.');
  // What is half typed waits while a card is looked at.
  await selectCard(page, '0');
  await showTool(page);
  await expect(inspector(page).getByRole('alert')).toContainText('unexpected x.');
  await json.click();
  await page.keyboard.press('ControlOrMeta+a');
  await pasteText(page, JSON.stringify({ name, operations: [{ kind: 'shout' }] }));
  await expect(inspector(page).getByRole('alert')).toContainText('kind');
  await expect(card(page, '0')).toContainText('Bye');

  // Each of the two unfinished texts is a step, as is the paste.
  for (let step = 0; step < 3; step++) await page.getByRole('button', { name: 'Undo' }).click();
  await expect(json).toContainText('"text": "Hello"');
  await expect(inspector(page).getByRole('alert')).toBeHidden();
});
