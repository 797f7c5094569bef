import { parentPort } from 'node:worker_threads';
import { helpWith } from '@kata/pegs';

parentPort?.on('message', helpWith);
