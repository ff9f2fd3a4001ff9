// Over a weak signal, one of the page's files may not arrive. Nobody in a cab has a hand free to reload it.

import("./main.js").catch((error) => {
  console.error(error);
  setTimeout(() => location.reload(), 2000);
});
