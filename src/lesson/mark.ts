/** By its `lesson` field, in YAML or JSON. A lesson may hold saves, so ask this first. */
export function isLesson(text: string): boolean {
  return /(^|[{,]\s*)["']?lesson["']?\s*:\s*["']?h-hour/m.test(text);
}
