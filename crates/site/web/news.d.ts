/** What a service worker tells a page: that it has another version, or where the site has gone. */
type News = "outdated" | { moved: string };
