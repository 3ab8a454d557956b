import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { COMMANDS } from './commands.ts';
import { reportFailure } from './terminal.ts';

const program = new Command('optree')
  .description(manifest.description)
  .version(manifest.version, '-v, --version', 'Print the version')
  .helpOption('-h, --help', 'Show this help')
  .helpCommand('help [command]', "Show a command's help")
  .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, 'optree:')) });

const [first, second] = process.argv.slice(2);
for (const [name, { summary, load }] of Object.entries(COMMANDS)) {
  const command = program.command(name).description(summary);
  if (name === (first === 'help' ? second : first)) (await load()).define(command);
}

// A reader that has seen enough, such as `head`, must not stop a run or a push half way.
process.stdout.on('error', (error: NodeJS.ErrnoException) => error.code === 'EPIPE' || reportFailure(error));

await program.parseAsync().catch(reportFailure);
