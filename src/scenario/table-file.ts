import * as z from 'zod';
import { type DieTable, MOST_ENTRIES, tableSchema } from './contacts-schema.ts';
import { tableFaults } from './die-table.ts';
import { InputError } from './input-error.ts';
import { LIMITS, overLimit, refuseOverLimits } from './limits.ts';
import { repeatIssues } from './module-references.ts';
import { parseShape } from './shape.ts';

export const TABLES_FAULT = 'The tables cannot be used';

const fileSchema = z.strictObject({
  tables: z.array(tableSchema).max(MOST_ENTRIES, overLimit(MOST_ENTRIES, 'tables')),
});

/** 17.1: the tables of a file that holds nothing else. Only their shape is checked. Throws an InputError. */
export function draftTables(document: unknown): DieTable[] {
  refuseOverLimits(TABLES_FAULT, document, LIMITS.fileBytes);
  return parseShape(fileSchema, document, TABLES_FAULT).tables;
}

/** As `draftTables`, with a row for every face. What the rows give can be judged only in a mission. */
export function parseTables(document: unknown): DieTable[] {
  const tables = draftTables(document);
  const faults = tables.flatMap((table, index) =>
    tableFaults(table).map(({ row, message }) => ({
      path: `tables[${index}].rows${row === undefined ? '' : `[${row}].roll`}`,
      message,
    })),
  );
  const issues = [...repeatIssues('tables', tables), ...faults];
  if (issues.length > 0) throw new InputError(TABLES_FAULT, issues);
  return tables;
}
