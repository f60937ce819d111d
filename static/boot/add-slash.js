// Some hosts serve the folder /nim/ at /nim too, where the page's relative addresses would miss.
// No file can be found until that is mended, so this script is inline.
// docs/building.md gives its digest for a Content-Security-Policy.
if (!/\/(index(\.\w+)?|.*\.html?)?$/i.test(location.pathname)) {
  history.replaceState(null, "", `${location.pathname}/${location.search}${location.hash}`);
}
