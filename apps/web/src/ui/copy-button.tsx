import { Check, Copy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from './button.tsx';
import { toast } from './toast.tsx';

/** Says whether it worked. A browser gives no clipboard to a page served over plain HTTP from another machine. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    toast('The browser refused the clipboard. Select the text and copy it with the keyboard.', { tone: 'danger' });
    return false;
  }
}

interface CopyButtonProps {
  /** A function, if the text is costly to make. */
  text: string | (() => string);
  label?: string;
  className?: string;
}

export function CopyButton({ text, label = 'Copy', className }: CopyButtonProps): ReactNode {
  const [copied, setCopied] = useState(false);
  async function copy(): Promise<void> {
    setCopied(await copyText(typeof text === 'string' ? text : text()));
    setTimeout(() => setCopied(false), 1500);
  }
  return (
    <IconButton
      size="sm"
      icon={copied ? Check : Copy}
      label={copied ? 'Copied' : label}
      className={className}
      onClick={copy}
    />
  );
}
