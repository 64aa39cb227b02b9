import { Marked } from "marked";

const isWebAddress = (href: string): boolean => /^https?:\/\//.test(href);

const journal = new Marked({
  renderer: {
    link({ href, tokens }) {
      return isWebAddress(href) ? false : this.parser.parseInline(tokens);
    },
    image: ({ href }) => (isWebAddress(href) || href.startsWith("systems/") ? false : ""),
  },
});

/**
 * A manual page as a journal page. The manual's other pages and its screenshots are not in the package, so links to
 * them become text and pictures are left out. So is the title, since Foundry shows the page's name.
 */
export const renderMarkdown = (markdown: string): string =>
  journal.parse(markdown.replace(/^\s*# .*/, ""), { async: false });
