/** @import { Bench, Figure } from "./harness.js" */
import { openPage, quantile, workerMegabytes } from "./harness.js";

/**
 * A million queens in the page, each time in a new worker and with a new seed.
 * @param {Bench} bench
 * @returns {Promise<Figure[]>}
 */
export async function million(bench) {
  const page = await openPage(bench, "mode=compare");
  await page.getByText("Measured just now").waitFor();
  const solve = async () => {
    await page.getByRole("button", { name: "Next seed" }).click();
    await page.getByText("Measured just now").waitFor();
    await page.getByRole("button", { name: "Solve n =" }).click();
    const told = await page.getByText("and verified").innerText();
    return Number(told.match(/([\d,]+) ms/)?.[1].replace(",", ""));
  };
  const times = [];
  for (let run = 0; run < 7; run++) times.push(await solve());

  // The page ends a worker as soon as it is done, so one is kept from ending.
  await page.getByRole("button", { name: "Next seed" }).click();
  await page.getByText("Measured just now").waitFor();
  await page.evaluate(() => Object.assign(Worker.prototype, { terminate() {} }) && null);
  await page.getByRole("button", { name: "Solve n =" }).click();
  await page.getByText("and verified").waitFor();
  const megabytes = await workerMegabytes(page);
  await page.close();
  return [
    { name: "A million queens, median of 7", value: quantile(times, 0.5), unit: "ms", atMost: 500 },
    { name: "A million queens, slowest of 7", value: quantile(times, 1), unit: "ms", atMost: 500 },
    { name: "A million queens, the worker's memory", value: megabytes, unit: "MB", atMost: 32 },
  ];
}
