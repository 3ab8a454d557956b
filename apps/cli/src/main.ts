import { runProgram } from './program.ts';

// A closed pipe, as after `head`, must not stop a run or a push half way.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.exitCode = 1;
  });
}

await runProgram(process.argv.slice(2));
