/** Processor milliseconds for one run: the median of several, after one to warm up. Other programs barely move it. */
export function cpuTime(work: () => unknown, runs = 5): number {
  work();
  const times = Array.from({ length: runs }, () => {
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  return times.sort((a, b) => a - b)[runs >> 1];
}
