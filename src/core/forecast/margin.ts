/** The 95% margin of error of a share of so many battles. Two wins and two losses are added (Agresti and Coull). */
export function marginOf(share: number, battles: number): number {
  const padded = (share * battles + 2) / (battles + 4);
  return 1.96 * Math.sqrt((padded * (1 - padded)) / (battles + 4));
}
