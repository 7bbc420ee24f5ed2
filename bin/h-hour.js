#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

// A checkout runs its sources, so that the command is never older than they are.
const source = new URL('../src/cli/main.ts', import.meta.url);
const isCheckout = existsSync(source);
const tsconfig = fileURLToPath(new URL('../tsconfig.json', import.meta.url));
if (isCheckout) (await import('tsx/esm/api')).register({ tsconfig });
await import(isCheckout ? source.href : '../lib/cli/main.js');
