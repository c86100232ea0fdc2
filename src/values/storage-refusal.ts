/** Why `localStorage` threw. */
export function storageRefusal(error: unknown): 'full' | 'blocked' {
  return (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
}
