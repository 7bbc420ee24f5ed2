import * as z from 'zod';
import { HEX_ID } from '../hex/id.ts';

export const hexSchema = z.string().toUpperCase().regex(HEX_ID, 'expected a hex such as B4');
