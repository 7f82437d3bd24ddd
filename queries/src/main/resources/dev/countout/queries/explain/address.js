// Keeps the current turn in the page's address, as in #turn=5.

// Browsers ignore a page that changes its address too often. Safari allows 100 changes in 30 seconds.
const MILLIS_BETWEEN_CHANGES = 350;

let waitingAddress = null;
let addressTimer = null;

const turnInAddress = () => Number(/^#turn=(\d+)$/.exec(location.hash)?.[1] ?? 0);

// Changes the address now, or after a short wait if it has only just changed. The latest turn wins.
function putTurnInAddress(turn) {
  waitingAddress = `#turn=${turn}`;
  if (addressTimer === null) {
    writeWaitingAddress();
  }
}

function writeWaitingAddress() {
  addressTimer = null;
  if (waitingAddress !== null) {
    history.replaceState(null, "", waitingAddress);
    waitingAddress = null;
    addressTimer = setTimeout(writeWaitingAddress, MILLIS_BETWEEN_CHANGES);
  }
}
