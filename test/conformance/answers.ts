/** A right answer about each trial picture. */
export const ANSWERS = {
  "ui-artifact":
    '<h1>Harbour Pass</h1><label>Email <input></label><label>Berth number <input></label><label><input type="checkbox"> Remember this boat</label><button>Come aboard</button>',
  "extract-text":
    '```python\ndef tide_height(hour):\n    swell = 4.75 * cos(hour / 2)\n    print("slack water at Kelp Point")\n    return swell + 318\n```',
  "diagnose-error":
    "`ModuleNotFoundError: No module named 'tidewatch'` at line 27 of ferry.py. Run `pip install tidewatch`.",
  diagram: "- **Buoy** -> **Relay**: readings\n- `Relay → Archive: hourly`\n- Relay -> Siren: storm",
  chart:
    "A bar chart, Ferry crossings.\n| Month | Trips per week |\n| March | 30 |\n| April | 50 |\n| May | 73 |\n| June | 17 |\nThe peak is in May.",
};
