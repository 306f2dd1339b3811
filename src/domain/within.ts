/** Settles as `work` does, or with what `whenLate` returns or throws after `ms`. The work is not cancelled. */
export async function within<T, Late>(ms: number, work: Promise<T>, whenLate: () => Late): Promise<T | Late> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise((resolve) => {
    timer = setTimeout(resolve, ms);
  }).then(whenLate);
  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}

/** Resolves with whether `work` settled in time, whichever way. */
export function settlesWithin(ms: number, work: Promise<unknown>): Promise<boolean> {
  const settled = Promise.allSettled([work]).then(() => true);
  return within(ms, settled, () => false);
}
