import { type ReactElement, useEffect, useState } from 'react';
import { packed } from '../../lesson/link.ts';
import { Sheet } from '../kit/Sheet.tsx';
import { announce, complain } from '../kit/Toast.tsx';
import { download } from '../storage/download.ts';
import type { Paper } from '../storage/papers.ts';

/** Mail and chat programs may cut a longer address, and no browser takes one longer than the second. */
const [LONG_LINK, LONGEST_LINK] = [8000, 2_000_000];

export function ShareSheet({ paper, onClose }: { paper: Paper; onClose(): void }): ReactElement {
  const [link, setLink] = useState('');
  useEffect(() => {
    void packed(paper.text).then((code) => setLink(`${location.origin}${location.pathname}#lesson=${code}`));
  }, [paper]);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      announce('The link is on the clipboard.');
    } catch {
      complain('The browser would not copy it. Select the link, and copy it yourself.');
    }
  };
  const length = link.length.toLocaleString('en-GB');
  return (
    <Sheet title={`Share "${paper.name}"`} onClose={onClose}>
      <p>Either holds the whole lesson, with both sides' secrets as far as each bookmark. Nothing is uploaded.</p>
      {link.length <= LONGEST_LINK && (
        <div className="form">
          <label>
            Link
            <input readOnly value={link} onFocus={({ target }) => target.select()} />
          </label>
          <p className="quiet">
            It opens for anyone who can reach H-Hour at {location.host}. Others can paste it under Learn in their own
            copy.
            {link.length > LONG_LINK &&
              ` At ${length} characters, some mail and chat programs will cut it: the file is safer.`}
          </p>
        </div>
      )}
      <div className="buttons">
        {link.length <= LONGEST_LINK && (
          <button type="button" disabled={!link} onClick={copy}>
            Copy the link
          </button>
        )}
        <button
          type="button"
          className="primary"
          onClick={() => download(paper.name, 'lesson.json', new Blob([paper.text], { type: 'application/json' }))}
        >
          Download the file
        </button>
      </div>
    </Sheet>
  );
}
