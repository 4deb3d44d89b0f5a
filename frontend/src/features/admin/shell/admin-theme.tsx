import { App, ConfigProvider, theme, type ThemeConfig } from 'antd';
import { LoaderCircle } from 'lucide-react';
import { useMemo, useSyncExternalStore, type ReactNode } from 'react';
import './allow-styles';

const FORM = {
  validateMessages: { required: 'Must not be empty', whitespace: 'Must not be empty' },
};

/** Ant Design's own spinner is read out as part of the name, and can stay after a quick answer. */
const BUTTON = { loadingIcon: <LoaderCircle aria-hidden className="size-4 animate-spin" /> };

const darkScheme = () => matchMedia('(prefers-color-scheme: dark)');

function onSchemeChange(notify: () => void) {
  const scheme = darkScheme();
  scheme.addEventListener('change', notify);
  return () => {
    scheme.removeEventListener('change', notify);
  };
}

function createTheme(isDark: boolean): ThemeConfig {
  const styles = getComputedStyle(document.documentElement);
  const color = (name: string) => styles.getPropertyValue(`--color-${name}`);
  const muted = color('muted');
  const link = color('brand-ink');

  return {
    algorithm: isDark ? theme.darkAlgorithm : theme.defaultAlgorithm,
    token: {
      colorPrimary: color('brand'),
      colorPrimaryHover: color('brand-hover'),
      colorPrimaryBg: color('brand-soft'),
      colorLink: link,
      colorLinkHover: link,
      colorInfo: link,
      colorInfoBg: color('brand-soft'),
      colorSuccess: color('success'),
      colorSuccessBg: color('success-soft'),
      colorWarning: color('warning'),
      colorWarningBg: color('warning-soft'),
      colorError: color('danger'),
      colorErrorHover: color('danger'),
      colorErrorBg: color('danger-soft'),
      colorText: color('ink'),
      colorTextSecondary: muted,
      colorTextDescription: muted,
      colorTextPlaceholder: muted,
      colorBgLayout: color('canvas'),
      colorBgContainer: color('surface'),
      colorBgElevated: color('surface'),
      colorBorder: color('line-strong'),
      colorBorderSecondary: color('line'),
      fontFamily: styles.getPropertyValue('--font-sans'),
      borderRadius: 8,
      controlHeight: 36,
      motion: !matchMedia('(prefers-reduced-motion: reduce)').matches,
    },
    components: {
      Tabs: {
        itemSelectedColor: link,
        itemHoverColor: link,
        itemActiveColor: link,
        inkBarColor: link,
        verticalItemPadding: '8px 24px 8px 0',
        verticalItemMargin: '0',
      },
      Segmented: {
        trackBg: color(isDark ? 'sunken' : 'line'),
        itemSelectedBg: color(isDark ? 'brand-soft' : 'surface'),
        itemSelectedColor: link,
        itemColor: color('ink'),
      },
      Button: {
        dangerColor: color('surface'),
        primaryShadow: 'none',
        dangerShadow: 'none',
        defaultHoverColor: link,
        defaultHoverBorderColor: link,
        defaultActiveColor: link,
      },
      Pagination: { itemActiveColor: link, itemActiveColorHover: link },
      // The colour of its arrow.
      Select: { colorTextQuaternary: muted },
      // The colour of what an empty table says.
      Table: { colorTextDisabled: muted },
    },
  };
}

/** Gives Ant Design the design tokens of the learner's screens. */
export function AdminTheme({ children }: { children: ReactNode }) {
  const isDark = useSyncExternalStore(onSchemeChange, () => darkScheme().matches);
  const config = useMemo(() => createTheme(isDark), [isDark]);

  return (
    <ConfigProvider theme={config} form={FORM} button={BUTTON}>
      <App component="div">{children}</App>
    </ConfigProvider>
  );
}
