import { expect, test } from "../support/play";

test("the guide leads to other languages and games, and the game is kept", async ({
  game,
  page,
}) => {
  const guide = page.locator(".guide");
  await page.goto("./tic-tac-toe/");
  await expect(page.locator("#frame")).toHaveCount(0);
  await game.board.click("B2");
  // The first makes it the player's own choice, which outranks a page's language.
  for (const [name, code] of [
    ["Deutsch", "de"],
    ["Русский", "ru"],
  ] as const) {
    await guide.getByRole("link", { name }).click();
    await expect(page).toHaveURL(new RegExp(`/${code}/tic-tac-toe/`));
    await expect(page.locator("[data-cell=B2][data-state~=x]")).toBeInViewport();
  }
  await guide.getByRole("link", { name: "Гомоку" }).click();
  await expect(guide).toContainText("Swap2");
  await expect(guide).not.toBeInViewport({ ratio: 0.01 });

  const served = await (await page.request.get(page.url())).text();
  expect(served).toContain(`>${await page.title()}</title>`);
  const description = await page.locator("meta[name=description]").getAttribute("content");
  expect(served).toContain(`content="${String(description)}"`);
});
